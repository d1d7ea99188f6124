#include "decant-row-model.h"

struct _DecantRowModel
{
  GObject parent_instance;
  guint count;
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

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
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
decant_row_model_class_init (DecantRowModelClass *klass)
{
}

static void
decant_row_model_init (DecantRowModel *self)
{
}
