#include "decant-stage-view.h"

#include "decant-glide.h"
#include "decant-lineup-watch.h"
#include "decant-stage.h"
#include "decant-viewpoint.h"
#include "decant-widgets.h"

struct _DecantStageView
{
  GtkWidget parent_instance;
  const DecantCurrent *current;
  char *title;
  DecantViewpoint *viewpoint;
  DecantLineupWatch watch;
  DecantGlide glide;
};

G_DEFINE_FINAL_TYPE (DecantStageView, decant_stage_view, GTK_TYPE_WIDGET)

/* In a large tree the census and the lineup come from workers, one before the other. */
static gboolean
read_stage (DecantStageView *self, DecantStage *stage)
{
  *stage =
      (DecantStage){ *decant_viewpoint_subject (self->viewpoint), self->watch.lineup, .title = self->title };
  if (stage->subject.census == NULL || !self->watch.is_known)
    return FALSE;
  stage->told = decant_census_moment (stage->subject.census);
  return decant_subject_tree (&stage->subject) == self->watch.tree;
}

static DecantFigure *
compose (gpointer widget, DecantPoint size)
{
  DecantStage stage;

  return read_stage (widget, &stage) ? decant_stage_compose (&stage, size) : NULL;
}

/* A screen reader speaks the new name of what has the focus. */
static void
on_ready (gpointer owner)
{
  DecantStageView *self = owner;
  g_autofree char *sentence = NULL;
  g_autofree char *lineup = NULL;
  DecantStage stage;

  if (!read_stage (self, &stage) || !decant_moment_equal (stage.told, stage.lineup.moment))
    return;
  sentence = decant_stage_narrate (&stage);
  lineup = decant_lineup_watch_describe (&self->watch);
  gtk_accessible_update_property (owner, GTK_ACCESSIBLE_PROPERTY_LABEL, sentence,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, lineup, -1);
  decant_glide_depart (&self->glide);
}

static void
update (DecantStageView *self)
{
  const DecantCurrent *current = self->current;
  gboolean is_replaying = decant_current_is_replaying (current);

  if (current->tree != self->watch.tree)
    decant_glide_cut (&self->glide);
  decant_lineup_watch_set (&self->watch, current->tree, current->moment);
  decant_viewpoint_show (self->viewpoint, current->tree, current->moment,
                         is_replaying ? NULL : current->solution,
                         is_replaying ? current->moment.node : DECANT_NO_NODE);
}

GtkWidget *
decant_stage_view_new (DecantSession *session, const char *title)
{
  DecantStageView *self = g_object_new (DECANT_TYPE_STAGE_VIEW, "focusable", TRUE, NULL);

  self->current = decant_session_current (session);
  self->title = g_strdup (title);
  decant_follow (session, "moment-changed", update, self);
  decant_follow (session, "selection-changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *scene)
{
  double scale =
      decant_stage_scale ((DecantPoint){ gtk_widget_get_width (widget), gtk_widget_get_height (widget) });
  cairo_t *cr = decant_snapshot_cairo (widget, scene);

  decant_set_color (cr, decant_system_palette ().paper);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  decant_glide_paint (&DECANT_STAGE_VIEW (widget)->glide, cr, NULL);
  cairo_destroy (cr);
}

static void
decant_stage_view_dispose (GObject *object)
{
  DecantStageView *self = DECANT_STAGE_VIEW (object);

  decant_lineup_watch_clear (&self->watch);
  decant_glide_clear (&self->glide);
  g_clear_object (&self->viewpoint);
  g_clear_pointer (&self->title, g_free);
  G_OBJECT_CLASS (decant_stage_view_parent_class)->dispose (object);
}

static void
decant_stage_view_class_init (DecantStageViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = decant_stage_view_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
decant_stage_view_init (DecantStageView *self)
{
  self->viewpoint = g_object_new (DECANT_TYPE_VIEWPOINT, NULL);
  self->watch = (DecantLineupWatch){ self, on_ready };
  decant_glide_init (&self->glide, self, compose);
  decant_follow (self->viewpoint, "changed", on_ready, self);
}
