#include "decant-compare-export.h"

#include <glib/gi18n.h>

#include "decant-delivery.h"
#include "decant-file-chooser.h"
#include "decant-page-picture.h"
#include "decant-widgets.h"

struct _DecantCompareExport
{
  GObject parent_instance;
  GPtrArray *formats;
  guint chosen;
  GtkWidget *page;
  DecantComparison *comparison;
  char *title;
  GskRenderNode *picture;
  DecantWork *work;
};

G_DEFINE_FINAL_TYPE (DecantCompareExport, decant_compare_export, G_TYPE_OBJECT)

static GBytes *
write_comparison (DecantCompareExport *self, const DecantFormat *format, GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (DecantExport) export = decant_export_new (stream, format, NULL);

  decant_export_add_comparison (export, self->title, self->comparison);
  return decant_export_finish (export, error) && g_output_stream_close (stream, NULL, error)
             ? g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream))
             : NULL;
}

/* @file is NULL for the clipboard. */
static void
export_to (DecantCompareExport *self, GFile *file)
{
  const DecantFormat *format = g_ptr_array_index (self->formats, self->chosen);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = format->write_comparison != NULL
                                 ? write_comparison (self, format, &error)
                                 : decant_page_picture_write (self->picture, format->id, &error);

  if (bytes != NULL)
    decant_deliver_bytes (&self->work, self->page, bytes, format, file);
  else
    decant_alert (self->page, _ ("Could Not Export"), error->message);
}

static void
on_file_chosen (gpointer owner, GFile *file)
{
  DecantCompareExport *self = owner;
  g_autofree char *name = file != NULL ? decant_file_name (file) : NULL;
  guint named = 0;

  if (file == NULL)
    return;
  /* Someone who types “table.csv” means CSV. */
  if (g_ptr_array_find (self->formats, decant_format_for_file (name), &named))
    self->chosen = named;
  export_to (self, file);
}

static void
on_save (DecantCompareExport *self)
{
  const DecantPuzzle *puzzle = &self->comparison->puzzle;
  const DecantFormat *format = g_ptr_array_index (self->formats, self->chosen);
  g_autofree char *jugs = decant_state_to_text (puzzle, &puzzle->capacities, '-');
  g_autofree char *name = g_strconcat (jugs, "-compare.", format->extensions[0], NULL);

  decant_choose_file (GTK_WINDOW (gtk_widget_get_root (self->page)), _ ("Export"), name, FALSE,
                      on_file_chosen, self);
}

static void
on_copy (DecantCompareExport *self)
{
  export_to (self, NULL);
}

static void
on_format_chosen (DecantCompareExport *self, GParamSpec *property, GtkDropDown *formats)
{
  self->chosen = gtk_drop_down_get_selected (formats);
}

static GtkWidget *
offer_formats (DecantCompareExport *self)
{
  GtkDropDown *drop_down = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));

  for (guint i = 0; i < self->formats->len; i++)
    decant_drop_down_append (drop_down, _ (((const DecantFormat *) self->formats->pdata[i])->label));
  gtk_drop_down_set_selected (drop_down, self->chosen);
  decant_name_drop_down (drop_down, _ ("Format"));
  decant_follow (drop_down, "notify::selected", on_format_chosen, self);
  return GTK_WIDGET (drop_down);
}

static void
forget_subject (DecantCompareExport *self)
{
  g_clear_pointer (&self->comparison, decant_comparison_unref);
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
}

void
decant_compare_export_ask (DecantCompareExport *self, GtkWidget *page, DecantComparison *comparison,
                           const char *title)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (page)), _ ("Export the Comparison"),
                              _ ("Text, CSV and JSON hold the table. A picture shows the whole page.")));

  forget_subject (self);
  self->page = page;
  self->comparison = decant_comparison_ref (comparison);
  self->title = g_strdup (title);
  self->picture = decant_page_picture_take (page);

  adw_message_dialog_set_extra_child (dialog, offer_formats (self));
  adw_message_dialog_add_responses (dialog, "close", _ ("Ca_ncel"), "copy", _ ("_Copy"), "save", _ ("_Save…"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  decant_follow (dialog, "response::copy", on_copy, self);
  decant_follow (dialog, "response::save", on_save, self);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
decant_compare_export_dispose (GObject *object)
{
  DecantCompareExport *self = DECANT_COMPARE_EXPORT (object);

  decant_work_abandon (&self->work);
  forget_subject (self);
  g_clear_pointer (&self->formats, g_ptr_array_unref);
  G_OBJECT_CLASS (decant_compare_export_parent_class)->dispose (object);
}

static void
decant_compare_export_class_init (DecantCompareExportClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = decant_compare_export_dispose;
}

static void
decant_compare_export_init (DecantCompareExport *self)
{
  self->formats = g_ptr_array_new ();
  for (const DecantFormat *const *format = decant_formats; *format != NULL; format++)
    if ((*format)->write_comparison != NULL || decant_page_picture_can_write ((*format)->id))
      g_ptr_array_add (self->formats, (gpointer) *format);
}
