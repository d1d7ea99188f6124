#include "decant-spin.h"

#include <math.h>

#include "decant-decimal.h"
#include "decant-levels.h"
#include "decant-parse.h"
#include "decant-print.h"
#include "decant-widgets.h"

#define MIN_CHARS 3
#define MAX_CHARS 11

typedef struct
{
  guint64 min;
  guint64 max;
  gboolean may_be_blank;
  gboolean takes_decimals;
  guint places; /* that it is read and stepped in */
  double shown; /* the value that the text stands for */
} Field;

static Field *
field_of (GtkSpinButton *spin)
{
  return g_object_get_data (G_OBJECT (spin), "decant-field");
}

static gboolean
parse (GtkSpinButton *spin, guint places, guint64 *value, GError **error)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (spin));
  const Field *field = field_of (spin);

  return field->takes_decimals ? decant_parse_decimal (text, places, field->max, value, error)
                               : decant_parse_number (text, field->min, field->max, value, error);
}

/* The adjustment only steps the text and speaks to screen readers; nothing is computed from it. */
static gboolean
follow_text (GtkSpinButton *spin)
{
  guint places =
      field_of (spin)->takes_decimals ? decant_count_places (gtk_editable_get_text (GTK_EDITABLE (spin))) : 0;
  guint64 typed = 0;

  if (!parse (spin, places, &typed, NULL))
    return FALSE;
  field_of (spin)->shown = (double) typed / (double) decant_power_of_ten (places);
  return TRUE;
}

static int
on_input (GtkSpinButton *spin, double *value, gpointer data)
{
  if (!follow_text (spin))
    field_of (spin)->shown = gtk_spin_button_get_value (spin);
  *value = field_of (spin)->shown;
  return TRUE;
}

/* GTK asks for this after every edit, but the text is rewritten only if the value was stepped or set. */
static gboolean
on_output (GtkSpinButton *spin, gpointer data)
{
  guint places =
      MAX (field_of (spin)->places, field_of (spin)->takes_decimals
                                        ? decant_count_places (gtk_editable_get_text (GTK_EDITABLE (spin)))
                                        : 0);

  if (gtk_spin_button_get_value (spin) != field_of (spin)->shown)
    gtk_editable_set_text (
        GTK_EDITABLE (spin),
        decant_print_decimal (
            llround (gtk_spin_button_get_value (spin) * (double) decant_power_of_ten (places)), places)
            .text);
  return TRUE;
}

static void
on_text_changed (GtkSpinButton *spin, gpointer data)
{
  glong length = g_utf8_strlen (gtk_editable_get_text (GTK_EDITABLE (spin)), -1);

  gtk_editable_set_width_chars (GTK_EDITABLE (spin),
                                (int) CLAMP (length, MIN_CHARS + field_of (spin)->may_be_blank, MAX_CHARS));
  if (follow_text (spin))
    gtk_adjustment_set_value (gtk_spin_button_get_adjustment (spin), field_of (spin)->shown);
}

/* Scrolling the pane must not change the fields that pass under the pointer. */
static void
ignore_wheel (GtkSpinButton *spin)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (spin));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

void
decant_spin_init (GtkSpinButton *spin, guint64 min, guint64 max, const char *placeholder)
{
  Field field = { min, max, placeholder != NULL, .shown = (double) min };

  g_object_set_data_full (G_OBJECT (spin), "decant-field", g_memdup2 (&field, sizeof field), g_free);
  gtk_spin_button_set_adjustment (spin,
                                  gtk_adjustment_new ((double) min, (double) min, (double) max, 1, 10, 0));
  gtk_spin_button_set_numeric (spin, FALSE);
  /* Its own undo would take over where the window's runs out, and blank the field. */
  gtk_editable_set_enable_undo (GTK_EDITABLE (spin), FALSE);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), MIN_CHARS + field.may_be_blank);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (spin), 0);
  gtk_text_set_placeholder_text (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), placeholder);
  ignore_wheel (spin);
  g_signal_connect (spin, "input", G_CALLBACK (on_input), NULL);
  g_signal_connect (spin, "output", G_CALLBACK (on_output), NULL);
  g_signal_connect (spin, "changed", G_CALLBACK (on_text_changed), NULL);
  if (field.may_be_blank)
    gtk_editable_set_text (GTK_EDITABLE (spin), "");
}

void
decant_spin_set_places (GtkSpinButton *spin, guint places)
{
  double step = 1 / (double) decant_power_of_ten (places);

  field_of (spin)->takes_decimals = TRUE;
  field_of (spin)->places = places;
  gtk_spin_button_set_increments (spin, step, 10 * step);
}

void
decant_spin_set (GtkSpinButton *spin, guint64 value)
{
  gtk_editable_set_text (GTK_EDITABLE (spin), decant_print_decimal (value, field_of (spin)->places).text);
}

gboolean
decant_spin_read (GtkSpinButton *spin, guint64 *value, GError **error)
{
  g_autofree char *plain = decant_parse_normalize (gtk_editable_get_text (GTK_EDITABLE (spin)));
  gboolean is_blank = field_of (spin)->may_be_blank && (plain[0] == '\0' || decant_is_wildcard (plain));
  gboolean is_valid = is_blank || parse (spin, field_of (spin)->places, value, error);

  decant_mark_invalid (spin, !is_valid);
  return is_valid;
}
