/* A list that has only a length. Its items are blank objects, made on demand; views read what a row
 * holds from its position. */
#pragma once

#include <gio/gio.h>

#define DECANT_TYPE_ROW_MODEL (decant_row_model_get_type ())
G_DECLARE_FINAL_TYPE (DecantRowModel, decant_row_model, DECANT, ROW_MODEL, GObject)

DecantRowModel *decant_row_model_new (void);
void decant_row_model_splice (DecantRowModel *self, guint position, guint n_removed, guint n_added);
