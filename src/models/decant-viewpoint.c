#include "decant-viewpoint.h"

#include "decant-work.h"

struct _DecantViewpoint
{
  GObject parent_instance;

  /* What is asked for. */
  DecantTree *tree;
  DecantMoment moment;
  DecantPath *solution;
  DecantNode selected;

  DecantSubject subject;
  DecantPath *shown_solution;
  DecantOriginals *originals;
  DecantNode sought; /* the node whose originals are known or being found */
  gboolean lacks_memory;
  DecantWork *counting;
  DecantWork *seeking;
};

G_DEFINE_FINAL_TYPE (DecantViewpoint, decant_viewpoint, G_TYPE_OBJECT)

static gpointer
run_seeking (gpointer input, DecantJob *job, GError **error)
{
  const DecantRequest *request = input;

  return decant_originals_find (request->tree, *(DecantNode *) request->value, job);
}

static void
on_sought (gpointer owner, gpointer result, const GError *error)
{
  DecantViewpoint *self = owner;

  g_free (self->originals);
  self->subject.originals = self->originals = result;
  g_signal_emit_by_name (self, "changed");
}

/* A census that is behind the timeline is shown without marks, which would not be about its moment. */
static void
publish (DecantViewpoint *self)
{
  static const DecantWorkKind seeking = { run_seeking, on_sought, decant_request_free, g_free };
  DecantSubject *subject = &self->subject;
  gboolean is_current = decant_moment_equal (decant_census_moment (subject->census), self->moment);

  decant_path_set (&self->shown_solution, is_current ? self->solution : NULL);
  subject->solution = self->shown_solution;
  subject->selected = is_current ? self->selected : DECANT_NO_NODE;
  if (subject->selected != DECANT_NO_NODE
      && decant_subject_retrace (subject, subject->selected) == DECANT_NO_NODE)
    subject->trail = subject->selected;
  if (decant_tree_count (self->tree) > DECANT_QUICK_CENSUS && self->sought != decant_subject_focus (subject))
    {
      self->sought = decant_subject_focus (subject);
      decant_work_start (&self->seeking, &seeking, DECANT_REQUEST (self->tree, self->sought), self);
    }
  g_signal_emit_by_name (self, "changed");
}

static void
adopt (DecantViewpoint *self, DecantCensus *census)
{
  g_clear_pointer (&self->subject.census, decant_census_unref);
  self->subject.census = census;
  self->lacks_memory = census == NULL && self->tree != NULL;
  if (census != NULL)
    publish (self);
  else
    g_signal_emit_by_name (self, "changed");
}

static gpointer
run_counting (gpointer input, DecantJob *job, GError **error)
{
  const DecantRequest *request = input;

  return decant_census_new (request->tree, *(DecantMoment *) request->value, NULL, job);
}

static void update (DecantViewpoint *self);

static void
on_counted (gpointer owner, gpointer result, const GError *error)
{
  DecantViewpoint *self = owner;

  adopt (self, result);
  if (result != NULL && !decant_moment_equal (decant_census_moment (result), self->moment))
    update (self);
}

/* A count under way is left to finish, or a timeline that plays fast would never see one. */
static void
update (DecantViewpoint *self)
{
  static const DecantWorkKind counting = { run_counting, on_counted, decant_request_free,
                                           (GDestroyNotify) decant_census_unref };
  DecantCensus *census = self->subject.census;

  if (census != NULL && decant_moment_equal (decant_census_moment (census), self->moment))
    publish (self);
  else if (decant_census_is_quick (self->tree, census))
    adopt (self, decant_census_new (self->tree, self->moment, census, NULL));
  else if (self->counting == NULL)
    decant_work_start (&self->counting, &counting, DECANT_REQUEST (self->tree, self->moment), self);
}

static void
forget_tree (DecantViewpoint *self)
{
  decant_work_abandon (&self->counting);
  decant_work_abandon (&self->seeking);
  g_clear_pointer (&self->tree, decant_tree_unref);
  g_clear_pointer (&self->solution, decant_path_unref);
  g_clear_pointer (&self->shown_solution, decant_path_unref);
  g_clear_pointer (&self->originals, g_free);
  g_clear_pointer (&self->subject.census, decant_census_unref);
  self->subject =
      (DecantSubject){ .selected = DECANT_NO_NODE, .has_duplicates = self->subject.has_duplicates };
  self->sought = DECANT_NO_NODE;
}

void
decant_viewpoint_show (DecantViewpoint *self, DecantTree *tree, DecantMoment moment, DecantPath *solution,
                       DecantNode selected)
{
  if (tree != self->tree)
    {
      forget_tree (self);
      adopt (self, NULL);
      self->tree = tree != NULL ? decant_tree_ref (tree) : NULL;
    }
  self->moment = moment;
  decant_path_set (&self->solution, solution);
  decant_viewpoint_select (self, selected);
}

void
decant_viewpoint_select (DecantViewpoint *self, DecantNode node)
{
  if (node != self->selected)
    self->subject.turns = (DecantTurns){ 0 };
  self->selected = node;
  if (self->tree != NULL)
    update (self);
}

void
decant_viewpoint_turn (DecantViewpoint *self, DecantNode parent, gboolean turns_skips)
{
  DecantTurns *turns = &self->subject.turns;

  if (turns->parent != parent)
    *turns = (DecantTurns){ parent };
  ++*(turns_skips ? &turns->n_skip_turns : &turns->n_children_turns);
  g_signal_emit_by_name (self, "changed");
}

const DecantSubject *
decant_viewpoint_subject (DecantViewpoint *self)
{
  return &self->subject;
}

gboolean
decant_viewpoint_lacks_memory (DecantViewpoint *self)
{
  return self->lacks_memory;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_boolean (value, DECANT_VIEWPOINT (object)->subject.has_duplicates);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  DECANT_VIEWPOINT (object)->subject.has_duplicates = g_value_get_boolean (value);
  g_signal_emit_by_name (object, "changed");
}

static void
decant_viewpoint_dispose (GObject *object)
{
  forget_tree (DECANT_VIEWPOINT (object));
  G_OBJECT_CLASS (decant_viewpoint_parent_class)->dispose (object);
}

static void
decant_viewpoint_class_init (DecantViewpointClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = decant_viewpoint_dispose;
  G_OBJECT_CLASS (klass)->get_property = get_property;
  G_OBJECT_CLASS (klass)->set_property = set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_boolean ("duplicates", NULL, NULL, FALSE, G_PARAM_READWRITE));
  g_signal_new ("changed", DECANT_TYPE_VIEWPOINT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
decant_viewpoint_init (DecantViewpoint *self)
{
  forget_tree (self);
}
