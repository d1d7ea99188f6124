#include "decant-go-to.h"

#include <glib/gi18n.h>

#include "decant-finder.h"
#include "decant-widgets.h"

/* The field asks for the same room whatever it shows, so that nothing beside it moves. */
#define LEAST_WIDTH 116
#define NATURAL_WIDTH 270
#define LEAST_WIDTH_WITH_ICON 180
#define LEAST_TEXT_WIDTH 90
#define GAP 6

struct _DecantGoTo
{
  GtkWidget parent_instance;
  GtkWidget *icon;
  GtkWidget *entry;
  GtkWidget *count;
  GtkWidget *steps;
  DecantFinder *finder;
  gboolean is_copying; /* the finder's text to the entry */
};

G_DEFINE_FINAL_TYPE (DecantGoTo, decant_go_to, GTK_TYPE_WIDGET)

static void
on_next (DecantGoTo *self)
{
  decant_finder_step (self->finder, TRUE);
}

static void
on_previous (DecantGoTo *self)
{
  decant_finder_step (self->finder, FALSE);
}

static void
on_typed (DecantGoTo *self)
{
  if (!self->is_copying)
    decant_finder_set_text (self->finder, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
}

static char *
describe_count (const DecantFinding *finding)
{
  if (!finding->is_counted)
    return g_strdup (finding->is_slow ? _ ("Finding…") : "");
  if (finding->position == 0)
    return g_strdup_printf (ngettext ("%'u match", "%'u matches", finding->count), finding->count);
  /* Translators: the selected node's place among the matches of a pattern. */
  return g_strdup_printf (C_ ("matches", "%'u of %'u"), finding->position, finding->count);
}

static void
on_changed (DecantGoTo *self)
{
  const DecantFinding *finding = decant_finder_finding (self->finder);
  g_autofree char *count = describe_count (finding);

  if (!g_str_equal (finding->text, gtk_editable_get_text (GTK_EDITABLE (self->entry))))
    {
      self->is_copying = TRUE;
      gtk_editable_set_text (GTK_EDITABLE (self->entry), finding->text);
      self->is_copying = FALSE;
    }
  decant_mark_invalid (self->entry, finding->has_failed);
  decant_set_css_class (self, "error", finding->has_failed);
  gtk_widget_set_visible (self->steps, finding->is_counted && finding->count > 0);
  if (g_str_equal (count, gtk_label_get_text (GTK_LABEL (self->count))))
    return;
  gtk_label_set_text (GTK_LABEL (self->count), count);
  gtk_widget_set_tooltip_text (self->count, count);

  /* The focus stays in the entry, so that is where a screen reader listens. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, count,
                                  -1);
}

static void
on_found (DecantGoTo *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit_by_name (self, "found");
}

static void
on_failed (DecantGoTo *self, const char *message)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    decant_toast (self, message);
}

void
decant_go_to_follow (DecantGoTo *self, DecantSession *session)
{
  self->finder = decant_finder_for (session);
  decant_follow (self->finder, "changed", on_changed, self);
  decant_follow (self->finder, "found", on_found, self);
  decant_follow (self->finder, "failed", on_failed, self);
  on_changed (self);
}

static int
natural_size (GtkWidget *widget, GtkOrientation orientation)
{
  int size = 0;

  gtk_widget_measure (widget, orientation, -1, NULL, &size, NULL, NULL);
  return size;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  DecantGoTo *self = DECANT_GO_TO (widget);

  *minimum = LEAST_WIDTH;
  *natural = NATURAL_WIDTH;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = natural_size (self->entry, orientation) + natural_size (self->count, orientation);
}

static void
place (GtkWidget *child, int x, int y, int width, int height)
{
  GtkWidget *parent = gtk_widget_get_parent (child);
  int least = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MAX (width, least);
  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (parent) - x - width;
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, height }, -1);
}

/* The count stands beside the text, or under it where the two do not fit on one line. */
static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DecantGoTo *self = DECANT_GO_TO (widget);
  int left = width >= LEAST_WIDTH_WITH_ICON ? natural_size (self->icon, GTK_ORIENTATION_HORIZONTAL) : 0;
  int right = width - natural_size (self->steps, GTK_ORIENTATION_HORIZONTAL);
  int count_width = natural_size (self->count, GTK_ORIENTATION_HORIZONTAL);
  int count_left = right - GAP - count_width;
  int text_height = natural_size (self->entry, GTK_ORIENTATION_VERTICAL);

  gtk_widget_set_child_visible (self->icon, left > 0);
  if (left > 0)
    place (self->icon, 0, 0, left, height);
  if (gtk_widget_get_visible (self->steps))
    place (self->steps, right, 0, width - right, height);
  if (count_width == 0 || count_left - left >= LEAST_TEXT_WIDTH)
    {
      place (self->entry, left, 0, count_left - left, height);
      place (self->count, count_left, 0, count_width, height);
    }
  else
    {
      int count_height = natural_size (self->count, GTK_ORIENTATION_VERTICAL);
      int top = (height - text_height - count_height) / 2;

      place (self->entry, left, top, right - left, text_height);
      place (self->count, left, top + text_height, right - left, count_height);
    }
}

static gboolean
on_focus_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_grab_focus (DECANT_GO_TO (widget)->entry);
}

static gboolean
on_step_key (GtkWidget *widget, GVariant *arguments, gpointer forward)
{
  DecantGoTo *self = DECANT_GO_TO (widget);

  if (decant_finder_finding (self->finder)->text[0] == '\0')
    return gtk_widget_grab_focus (self->entry);
  decant_finder_step (self->finder, GPOINTER_TO_INT (forward));
  return TRUE;
}

static void
decant_go_to_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), DECANT_TYPE_GO_TO);
  G_OBJECT_CLASS (decant_go_to_parent_class)->dispose (object);
}

static void
decant_go_to_class_init (DecantGoToClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_go_to_dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  g_signal_new ("found", DECANT_TYPE_GO_TO, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (widget_class, "entry");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("pages/decant-go-to.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantGoTo, icon);
  gtk_widget_class_bind_template_child (widget_class, DecantGoTo, entry);
  gtk_widget_class_bind_template_child (widget_class, DecantGoTo, count);
  gtk_widget_class_bind_template_child (widget_class, DecantGoTo, steps);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
decant_go_to_init (DecantGoTo *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  decant_add_shortcut (self, GTK_SHORTCUT_SCOPE_GLOBAL, "<Control>f", on_focus_key, NULL);
  decant_add_shortcut (self, GTK_SHORTCUT_SCOPE_GLOBAL, "<Control>g", on_step_key, GINT_TO_POINTER (TRUE));
  decant_add_shortcut (self, GTK_SHORTCUT_SCOPE_GLOBAL, "<Control><Shift>g", on_step_key,
                       GINT_TO_POINTER (FALSE));
  decant_add_shortcut (self, GTK_SHORTCUT_SCOPE_LOCAL, "<Shift>Return|<Shift>KP_Enter", on_step_key,
                       GINT_TO_POINTER (FALSE));
}
