#include "decant-heading.h"

#include <glib/gi18n.h>

#include "decant-row-list.h"
#include "decant-widgets.h"

struct _DecantHeading
{
  GtkBox parent_instance;
  GtkLabel *file;
  GtkMenuButton *chooser;
  GtkLabel *chosen;
  GtkLabel *title;
  GtkLabel *description;
  DecantDocument *document;
};

G_DEFINE_FINAL_TYPE (DecantHeading, decant_heading, GTK_TYPE_BOX)

static guint
count_puzzles (DecantHeading *self)
{
  const DecantWorksheet *worksheet = decant_document_worksheet (self->document);

  return worksheet != NULL ? decant_worksheet_count (worksheet) : 0;
}

static void
fill_row (gpointer owner, guint32 index, DecantRow *row)
{
  DecantHeading *self = owner;

  if (index >= count_puzzles (self))
    return;
  row->cells[0] = g_strdup (
      decant_worksheet_get (decant_document_worksheet (self->document), index)->value[DECANT_KEY_TITLE]);
  row->is_on_path = index == decant_document_index (self->document);
}

static void
on_activated (DecantHeading *self, guint index)
{
  gtk_menu_button_popdown (self->chooser);
  decant_document_choose (self->document, index);
}

static void
create_popup (GtkMenuButton *button, gpointer data)
{
  DecantRowList *list = g_object_new (DECANT_TYPE_ROW_LIST, "width-request", 260, "height-request",
                                      (int) MIN (count_puzzles (data), 12) * 31, NULL);

  decant_row_list_setup (list, _ ("Puzzles in this file"), DECANT_LIST_BUTTONS, fill_row, data);
  decant_row_list_reset (list, count_puzzles (data), &(DecantColumn){ .wraps = TRUE }, 1);
  decant_follow (list, "activated", on_activated, data);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", list, NULL));
}

static void
update (DecantHeading *self)
{
  const DecantSpec *spec = decant_document_spec (self->document);
  GFile *file = decant_document_file (self->document);
  g_autofree char *name = file != NULL ? decant_file_name (file) : NULL;
  gboolean has_choice = count_puzzles (self) > 1;

  decant_label_take (self->file, decant_document_is_modified (self->document)
                                     ? g_strdup_printf (_ ("%s (not saved)"), name)
                                     : g_strdup (name));
  decant_label_take (self->chosen, g_strdup (spec->value[DECANT_KEY_TITLE]));
  decant_label_take (self->title, has_choice ? NULL : g_strdup (spec->value[DECANT_KEY_TITLE]));
  decant_label_take (self->description, g_strdup (spec->value[DECANT_KEY_DESCRIPTION]));
  gtk_widget_set_visible (GTK_WIDGET (self->chooser), has_choice);
  gtk_widget_set_visible (GTK_WIDGET (self), file != NULL || spec->value[DECANT_KEY_TITLE] != NULL);
}

void
decant_heading_follow (DecantHeading *self, DecantDocument *document)
{
  self->document = document;
  decant_follow (document, "changed", update, self);
}

static void
decant_heading_class_init (DecantHeadingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("editor/decant-heading.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantHeading, file);
  gtk_widget_class_bind_template_child (widget_class, DecantHeading, chooser);
  gtk_widget_class_bind_template_child (widget_class, DecantHeading, chosen);
  gtk_widget_class_bind_template_child (widget_class, DecantHeading, title);
  gtk_widget_class_bind_template_child (widget_class, DecantHeading, description);
}

static void
decant_heading_init (DecantHeading *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->chooser, create_popup, self, NULL);
}
