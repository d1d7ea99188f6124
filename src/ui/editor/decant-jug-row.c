#include "decant-jug-row.h"

#include <glib/gi18n.h>

#include "decant-decimal.h"
#include "decant-error.h"
#include "decant-levels.h"
#include "decant-print.h"
#include "decant-roles.h"
#include "decant-spin.h"
#include "decant-widgets.h"

#define NEW_CAPACITY "2"

struct _DecantJugRow
{
  GObject parent_instance;
  guint jug;
  GtkMenuButton *number;
  GtkSpinButton *capacity;
  GtkSpinButton *start;
  GtkLabel *note; /* the name and the role, or else a fault */
  GtkEntryBuffer *name;
  gboolean only_receives;
  gboolean starts_full;
  char *former_capacity;

  /* NULL until the number is first pressed. */
  GtkWidget *name_entry;
  GtkCheckButton *no_brim;
  GtkCheckButton *receiver;
};

G_DEFINE_FINAL_TYPE (DecantJugRow, decant_jug_row, G_TYPE_OBJECT)

static const char *
text_of (gpointer field)
{
  return gtk_editable_get_text (field);
}

static gboolean
has_no_brim (DecantJugRow *self)
{
  guint32 capacity = 0;

  return decant_capacity_parse (text_of (self->capacity), 0, &capacity, NULL) && capacity == DECANT_NO_BRIM;
}

static void
on_changed (DecantJugRow *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
on_start_changed (DecantJugRow *self)
{
  self->starts_full = g_str_equal (text_of (self->start), text_of (self->capacity))
                      && !g_str_equal (text_of (self->start), "0");
}

/* A jug that starts full stays full, even through the “0” of “0.5”. */
static void
on_capacity_changed (DecantJugRow *self)
{
  const char *text = text_of (self->capacity);
  guint64 capacity = 0;

  if (!self->starts_full
      || !decant_parse_decimal (text, decant_count_places (text), DECANT_MAX_CAPACITY, &capacity, NULL))
    return;
  gtk_editable_set_text (GTK_EDITABLE (self->start), text);
  self->starts_full = TRUE;
}

static void
on_brim_toggled (DecantJugRow *self)
{
  if (gtk_check_button_get_active (self->no_brim) == has_no_brim (self))
    return;
  if (!has_no_brim (self))
    {
      g_free (self->former_capacity);
      self->former_capacity = g_strdup (text_of (self->capacity));
    }
  gtk_editable_set_text (GTK_EDITABLE (self->capacity), has_no_brim (self) ? self->former_capacity : "∞");
}

static void
on_role_toggled (DecantJugRow *self)
{
  if (self->only_receives == gtk_check_button_get_active (self->receiver))
    return;
  self->only_receives = !self->only_receives;
  on_changed (self);
}

static void
show_details (DecantJugRow *self)
{
  gtk_check_button_set_active (self->no_brim, has_no_brim (self));
  gtk_check_button_set_active (self->receiver, self->only_receives);
}

static void
make_details (GtkMenuButton *button, gpointer data)
{
  DecantJugRow *self = data;
  g_autoptr (GtkBuilder) builder = NULL;
  g_autofree char *name = g_strdup_printf (_ ("Name of jug %u"), self->jug + 1);

  if (self->name_entry == NULL)
    {
      builder = gtk_builder_new_from_resource (DECANT_RESOURCE ("editor/decant-jug-details.ui"));
      self->name_entry = GTK_WIDGET (gtk_builder_get_object (builder, "name"));
      self->no_brim = GTK_CHECK_BUTTON (gtk_builder_get_object (builder, "no_brim"));
      self->receiver = GTK_CHECK_BUTTON (gtk_builder_get_object (builder, "receiver"));
      gtk_entry_set_buffer (GTK_ENTRY (self->name_entry), self->name);
      gtk_entry_set_placeholder_text (GTK_ENTRY (self->name_entry), name);
      decant_set_accessible_name (self->name_entry, name);
      gtk_menu_button_set_popover (button, GTK_WIDGET (gtk_builder_get_object (builder, "details")));
      decant_follow (self->name_entry, "activate", gtk_menu_button_popdown, button);
      decant_follow (self->no_brim, "toggled", on_brim_toggled, self);
      decant_follow (self->receiver, "toggled", on_role_toggled, self);
    }
  show_details (self);
}

/* Takes @name. */
static GtkSpinButton *
add_spin (DecantJugRow *self, GtkGrid *grid, int column, char *name, const char *text)
{
  GtkSpinButton *spin = g_object_new (GTK_TYPE_SPIN_BUTTON, "hexpand", TRUE, NULL);

  decant_spin_init (spin, 0, DECANT_MAX_CAPACITY, NULL);
  decant_spin_set_places (spin, 0);
  gtk_editable_set_text (GTK_EDITABLE (spin), text);
  decant_follow (spin, "changed", on_changed, self);
  decant_set_accessible_name (spin, name);
  gtk_grid_attach (grid, GTK_WIDGET (spin), column, 2 * (int) self->jug + 1, 1, 1);
  g_free (name);
  return spin;
}

DecantJugRow *
decant_jug_row_new (GtkGrid *grid, guint jug)
{
  DecantJugRow *self = g_object_new (DECANT_TYPE_JUG_ROW, NULL);
  g_autofree char *purpose = g_strdup_printf (_ ("Name, brim and role of jug %u"), jug + 1);

  self->jug = jug;
  self->number = g_object_new (GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "child",
                               gtk_label_new (decant_print_decimal (jug + 1, 0).text), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->number), "jug-number");
  decant_name_control (self->number, purpose);

  gtk_menu_button_set_create_popup_func (self->number, make_details, self, NULL);
  gtk_grid_attach (grid, GTK_WIDGET (self->number), 0, 2 * (int) jug + 1, 1, 1);
  self->capacity =
      add_spin (self, grid, 1, g_strdup_printf (_ ("Capacity of jug %u"), jug + 1), NEW_CAPACITY);
  self->start = add_spin (self, grid, 2, g_strdup_printf (_ ("Start level of jug %u"), jug + 1), "0");
  decant_follow (self->capacity, "changed", on_capacity_changed, self);
  decant_follow (self->start, "changed", on_start_changed, self);
  self->note = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                             "max-width-chars", 20, "visible", FALSE, "css-classes",
                             (const char *[]){ "caption", "jug-note", NULL }, NULL);
  gtk_grid_attach (grid, GTK_WIDGET (self->note), 1, 2 * (int) jug + 2, 2, 1);
  return self;
}

void
decant_jug_row_set_visible (DecantJugRow *self, gboolean is_visible)
{
  for (gpointer *widget = (gpointer[]){ self->number, self->capacity, self->start, NULL }; *widget != NULL;
       widget++)
    gtk_widget_set_visible (*widget, is_visible);
  if (!is_visible)
    decant_label_take (self->note, NULL);
}

void
decant_jug_row_show (DecantJugRow *self, const DecantPuzzle *puzzle)
{
  gtk_editable_set_text (GTK_EDITABLE (self->capacity), self->jug < puzzle->n_jugs
                                                            ? decant_print_capacity (puzzle, self->jug).text
                                                            : NEW_CAPACITY);
  gtk_editable_set_text (GTK_EDITABLE (self->start), DECANT_AMOUNT (puzzle, puzzle->start.level[self->jug]));
  gtk_entry_buffer_set_text (self->name, puzzle->names[self->jug], -1);
  self->only_receives = decant_puzzle_only_receives (puzzle, self->jug);
  if (self->name_entry != NULL)
    show_details (self);
}

void
decant_jug_row_list_fields (DecantJugRow *self, GPtrArray *fields)
{
  g_ptr_array_add (fields, self->capacity);
  g_ptr_array_add (fields, self->start);
}

static char *
describe (const DecantPuzzle *puzzle, guint jug)
{
  const char *name = puzzle->names[jug];

  if (!decant_puzzle_only_receives (puzzle, jug))
    return name[0] != '\0' ? g_strdup (name) : NULL;
  return name[0] != '\0' ? g_strconcat (name, " · ", _ ("only receives"), NULL)
                         : g_strdup (_ ("only receives"));
}

gboolean
decant_jug_row_read (DecantJugRow *self, DecantPuzzle *puzzle, GError **error)
{
  guint jug = self->jug;
  GError *fault = NULL;
  gboolean has_capacity = FALSE;
  gboolean has_start = FALSE;
  gboolean has_name = FALSE;

  puzzle->capacities.level[jug] = DECANT_MAX_CAPACITY;
  puzzle->receivers |= self->only_receives << jug;
  has_capacity =
      decant_capacity_parse (text_of (self->capacity), puzzle->places, &puzzle->capacities.level[jug], &fault)
      || decant_blame (&fault, _ ("Capacity of jug %u"), jug + 1);
  has_start = decant_level_parse (puzzle, jug, text_of (self->start), &puzzle->start.level[jug],
                                  has_capacity ? &fault : NULL)
              || decant_blame (has_capacity ? &fault : NULL, _ ("Start level of jug %u"), jug + 1);
  has_name =
      decant_name_parse (puzzle, jug, gtk_entry_buffer_get_text (self->name), fault == NULL ? &fault : NULL);

  decant_mark_invalid (self->capacity, !has_capacity);
  decant_mark_invalid (self->start, !has_start);
  if (self->name_entry != NULL)
    decant_mark_invalid (self->name_entry, !has_name);
  decant_set_css_class (self->note, "error", fault != NULL);
  decant_label_take (self->note, fault != NULL ? g_strdup (fault->message) : describe (puzzle, jug));
  if (fault != NULL)
    g_propagate_error (error, fault);
  return fault == NULL;
}

char *
decant_jug_row_typing (DecantJugRow *self)
{
  return g_strconcat (self->only_receives ? "+" : "-", gtk_entry_buffer_get_text (self->name), NULL);
}

void
decant_jug_row_retype (DecantJugRow *self, const char *typing)
{
  self->only_receives = typing[0] == '+';
  gtk_entry_buffer_set_text (self->name, typing[0] != '\0' ? g_utf8_next_char (typing) : "", -1);
}

static void
decant_jug_row_finalize (GObject *object)
{
  g_object_unref (DECANT_JUG_ROW (object)->name);
  g_free (DECANT_JUG_ROW (object)->former_capacity);
  G_OBJECT_CLASS (decant_jug_row_parent_class)->finalize (object);
}

static void
decant_jug_row_class_init (DecantJugRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = decant_jug_row_finalize;
  g_signal_new ("changed", DECANT_TYPE_JUG_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
decant_jug_row_init (DecantJugRow *self)
{
  self->name = gtk_entry_buffer_new (NULL, 0);
  self->former_capacity = g_strdup (NEW_CAPACITY);
  decant_follow (self->name, "notify::text", on_changed, self);
}
