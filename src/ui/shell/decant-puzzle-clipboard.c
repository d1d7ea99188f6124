#include "decant-puzzle-clipboard.h"

#include <glib/gi18n.h>

#include "decant-notices.h"

/* Both weak, as the clipboard's owner may take any time to answer. */
typedef struct
{
  GtkWindow *window;
  DecantDocument *document;
} Paste;

void
decant_copy_puzzle (GtkWindow *window, DecantDocument *document)
{
  g_autofree char *text = NULL;

  decant_document_collect (document);
  if (decant_document_fault (document) != NULL)
    {
      decant_toast (window, decant_document_fault (document));
      return;
    }
  text = decant_document_to_text (document);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  decant_toast (window, _ ("Copied to the clipboard"));
}

static void
apply (const Paste *paste, const char *pasted)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (pasted, -1, NULL);
  g_autofree char *text = decant_read_text (stream, NULL, &error);
  g_autoptr (DecantWorksheet) worksheet = text != NULL ? decant_worksheet_parse (text, &error) : NULL;

  if (worksheet == NULL)
    decant_alert (paste->window, _ ("Could Not Paste"), error->message);
  else if (decant_worksheet_count (worksheet) > 1)
    decant_alert (paste->window, _ ("Could Not Paste"),
                  _ ("The text holds several puzzles. Paste one, or open them as a file."));
  else
    decant_document_replace (paste->document, decant_worksheet_get (worksheet, 0));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree Paste *paste = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *pasted = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, &error);
  gboolean is_open = paste->window != NULL && gtk_window_get_application (paste->window) != NULL;

  if (is_open && pasted != NULL)
    apply (paste, pasted);
  else if (is_open)
    decant_alert (paste->window, _ ("Could Not Paste"), error != NULL ? error->message : "");
  g_clear_weak_pointer (&paste->window);
  g_clear_weak_pointer (&paste->document);
}

void
decant_paste_puzzle (GtkWindow *window, DecantDocument *document)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  Paste *paste;

  if (!gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
    {
      decant_alert (window, _ ("Could Not Paste"), _ ("The clipboard holds no text."));
      return;
    }
  decant_document_collect (document);
  paste = g_new0 (Paste, 1);
  g_set_weak_pointer (&paste->window, window);
  g_set_weak_pointer (&paste->document, document);
  gdk_clipboard_read_text_async (clipboard, NULL, on_pasted, paste);
}
