#include "decant-row-model.h"

#define MAX_KEPT 1024

struct _DecantRowModel
{
  GObject parent_instance;
  guint count;
  GHashTable *items; /* those that are alive, by position, as a list must give the same one each time */
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return DECANT_ROW_MODEL (model)->count;
}

static gboolean
is_unused (gpointer position, gpointer item, gpointer wanted)
{
  return item != wanted && G_OBJECT (item)->ref_count == 1;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GHashTable *items = DECANT_ROW_MODEL (model)->items;
  GObject *item = g_hash_table_lookup (items, GUINT_TO_POINTER (position));

  if (position >= get_n_items (model))
    return NULL;
  if (g_hash_table_size (items) >= MAX_KEPT)
    g_hash_table_foreach_remove (items, is_unused, item);
  if (item == NULL)
    g_hash_table_insert (items, GUINT_TO_POINTER (position), item = g_object_new (G_TYPE_OBJECT, NULL));
  return g_object_ref (item);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (DecantRowModel, decant_row_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

DecantRowModel *
decant_row_model_new (void)
{
  return g_object_new (DECANT_TYPE_ROW_MODEL, NULL);
}

void
decant_row_model_splice (DecantRowModel *self, guint position, guint n_removed, guint n_added)
{
  self->count += n_added - n_removed;
  g_list_model_items_changed (G_LIST_MODEL (self), position, n_removed, n_added);
}

static void
decant_row_model_finalize (GObject *object)
{
  g_hash_table_unref (DECANT_ROW_MODEL (object)->items);
  G_OBJECT_CLASS (decant_row_model_parent_class)->finalize (object);
}

static void
decant_row_model_class_init (DecantRowModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = decant_row_model_finalize;
}

static void
decant_row_model_init (DecantRowModel *self)
{
  self->items = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}
