#include "decant-view-options.h"

#include "decant-sorted.h"

enum
{
  DUPLICATES = 1,
  SHOWS_MAP,
  N_PROPERTIES
};

struct _DecantViewOptions
{
  GObject parent_instance;
  gboolean switches[N_PROPERTIES];
  GArray *folds;
};

G_DEFINE_FINAL_TYPE (DecantViewOptions, decant_view_options, G_TYPE_OBJECT)

const GArray *
decant_view_options_folds (DecantViewOptions *self)
{
  return self->folds;
}

void
decant_view_options_toggle_fold (DecantViewOptions *self, const DecantTree *tree, DecantNode node)
{
  guint32 place = decant_count_up_to ((DecantNode *) self->folds->data, self->folds->len, node);
  DecantNode children[DECANT_MAX_MOVES];

  if (place > 0 && g_array_index (self->folds, DecantNode, place - 1) == node)
    g_array_remove_index (self->folds, place - 1);
  else if (decant_tree_children (tree, node, children) > 0)
    g_array_insert_val (self->folds, place, node);
  else
    return;
  g_signal_emit_by_name (self, "folds-changed");
}

void
decant_view_options_reveal (DecantViewOptions *self, const DecantPath *path, guint32 n_moves)
{
  for (guint i = self->folds->len; path != NULL && i-- > 0;)
    {
      DecantNode node = g_array_index (self->folds, DecantNode, i);
      guint32 depth = decant_tree_depth (path->tree, node);

      if (depth < n_moves && decant_path_passes (path, node, depth))
        decant_view_options_toggle_fold (self, path->tree, node);
    }
}

void
decant_view_options_forget_folds (DecantViewOptions *self)
{
  g_array_set_size (self->folds, 0);
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_boolean (value, DECANT_VIEW_OPTIONS (object)->switches[id]);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  DECANT_VIEW_OPTIONS (object)->switches[id] = g_value_get_boolean (value);
}

static void
decant_view_options_finalize (GObject *object)
{
  g_array_unref (DECANT_VIEW_OPTIONS (object)->folds);
  G_OBJECT_CLASS (decant_view_options_parent_class)->finalize (object);
}

static void
decant_view_options_class_init (DecantViewOptionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = decant_view_options_finalize;
  G_OBJECT_CLASS (klass)->get_property = get_property;
  G_OBJECT_CLASS (klass)->set_property = set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), DUPLICATES,
                                   g_param_spec_boolean ("duplicates", NULL, NULL, FALSE, G_PARAM_READWRITE));
  g_object_class_install_property (G_OBJECT_CLASS (klass), SHOWS_MAP,
                                   g_param_spec_boolean ("shows-map", NULL, NULL, FALSE, G_PARAM_READWRITE));
  g_signal_new ("folds-changed", DECANT_TYPE_VIEW_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
decant_view_options_init (DecantViewOptions *self)
{
  self->folds = g_array_new (FALSE, FALSE, sizeof (DecantNode));
}
