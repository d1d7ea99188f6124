#include "decant-indent.h"

#include "decant-outline.h"
#include "decant-widgets.h"

#define INDENT 16
#define EXPANDER_WIDTH 22
#define MARK_RADIUS 7

/* A chain would run off the page, so the indent stops growing; a dotted line says so. */
#define MIN_INDENTS 3
#define MAX_INDENTS 18
G_STATIC_ASSERT (MAX_INDENTS < DECANT_GUIDED_DEPTHS);

struct _DecantIndent
{
  GtkWidget parent_instance;
  GtkWidget *child;
  DecantTwig twig;
  gboolean is_heading;
  guint32 deepest;
  int room; /* for so many indents */
};

G_DEFINE_FINAL_TYPE (DecantIndent, decant_indent, GTK_TYPE_WIDGET)

static int
count_indents (DecantIndent *self)
{
  return (int) MIN (self->twig.depth, (guint32) self->room);
}

/* Where the mark of a node with so many indents is, and the line down to its children. */
static int
middle_of (int indents)
{
  return indents * INDENT + INDENT / 2;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  DecantIndent *self = DECANT_INDENT (widget);

  gtk_widget_measure (self->child, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    return;
  *natural = *minimum + EXPANDER_WIDTH + INDENT * (int) MIN (self->deepest, MAX_INDENTS);
  *minimum += EXPANDER_WIDTH + INDENT * (int) MIN (self->deepest, MIN_INDENTS);
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DecantIndent *self = DECANT_INDENT (widget);
  int child_width = 0;
  int x = 0;

  gtk_widget_measure (self->child, GTK_ORIENTATION_HORIZONTAL, -1, &child_width, NULL, NULL, NULL);
  self->room = MIN ((width - child_width - EXPANDER_WIDTH) / INDENT, MAX_INDENTS);
  x = self->is_heading ? 0 : count_indents (self) * INDENT + EXPANDER_WIDTH;
  gtk_widget_size_allocate (self->child, &(GtkAllocation){ x, 0, width - x, height }, -1);
}

static void
append_box (GtkSnapshot *scene, const GdkRGBA *color, int x, int y, int width, int height)
{
  gtk_snapshot_append_color (scene, color,
                             &GRAPHENE_RECT_INIT ((float) x, (float) y, (float) width, (float) height));
}

static void
append_guides (DecantIndent *self, GtkSnapshot *scene, int height)
{
  DecantColor line = decant_system_palette ().line;
  GdkRGBA color = { (float) line.red, (float) line.green, (float) line.blue, 1 };
  int indents = count_indents (self);
  int middle = height / 2;
  gboolean is_too_deep = self->twig.depth > (guint32) indents;

  for (int depth = 1; depth <= indents; depth++)
    if (self->twig.guides & 1U << depth)
      append_box (scene, &color, middle_of (depth - 1), 0, 1, height);
    else if (depth == indents && !is_too_deep)
      append_box (scene, &color, middle_of (depth - 1), 0, 1, middle);

  if (indents > 0 && !is_too_deep)
    append_box (scene, &color, middle_of (indents - 1), middle, INDENT - MARK_RADIUS + 1, 1);
  for (int y = 1; is_too_deep && y < middle - MARK_RADIUS; y += 3)
    append_box (scene, &color, middle_of (indents), y, 1, 1);
  for (int y = height - 2; self->twig.is_expanded && indents == self->room && y > middle + MARK_RADIUS;
       y -= 3)
    append_box (scene, &color, middle_of (indents), y, 1, 1);
  if (self->twig.is_expanded && indents < self->room)
    append_box (scene, &color, middle_of (indents), middle + MARK_RADIUS, 1, height - middle - MARK_RADIUS);
}

/* A triangle that opens, a target for the goal, or a dot for a leaf. */
static void
paint_mark (cairo_t *cr, const DecantTwig *twig)
{
  if (twig->can_expand)
    {
      cairo_rotate (cr, twig->is_expanded ? G_PI_2 : 0);
      cairo_move_to (cr, -3, -5);
      cairo_line_to (cr, 4, 0);
      cairo_line_to (cr, -3, 5);
    }
  else
    cairo_arc (cr, 0, 0, 2.5, 0, 2 * G_PI);
  cairo_fill (cr);
  if (twig->is_goal && !twig->can_expand)
    {
      cairo_arc (cr, 0, 0, MARK_RADIUS - 1.25, 0, 2 * G_PI);
      cairo_set_line_width (cr, 1.5);
      cairo_stroke (cr);
    }
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *scene)
{
  DecantIndent *self = DECANT_INDENT (widget);
  int height = gtk_widget_get_height (widget);
  int middle = height / 2;
  float x = (float) middle_of (count_indents (self));
  cairo_t *cr = NULL;
  GdkRGBA color;

  gtk_widget_snapshot_child (widget, self->child, scene);
  if (self->is_heading)
    return;
  append_guides (self, scene, height);
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  cr = gtk_snapshot_append_cairo (scene, &GRAPHENE_RECT_INIT (x - INDENT / 2.0F, 0, INDENT, (float) height));
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_translate (cr, x + 0.5, middle + 0.5);
  paint_mark (cr, &self->twig);
  cairo_destroy (cr);
}

static void
on_pressed (GtkGesture *click, int n_press, double x, double y, DecantIndent *self)
{
  int start = count_indents (self) * INDENT;

  if (!self->twig.can_expand || x < start - INDENT / 2.0 || x > start + EXPANDER_WIDTH)
    return;
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  g_signal_emit_by_name (self, "toggled");
}

GtkWidget *
decant_indent_new (GtkWidget *child)
{
  DecantIndent *self = g_object_new (DECANT_TYPE_INDENT, NULL);

  self->child = child;
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}

void
decant_indent_set (DecantIndent *self, const DecantTwig *twig, guint32 deepest)
{
  self->is_heading = twig == NULL;
  self->twig = twig != NULL ? *twig : (DecantTwig){ 0 };
  self->deepest = deepest;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
decant_indent_dispose (GObject *object)
{
  g_clear_pointer (&DECANT_INDENT (object)->child, gtk_widget_unparent);
  G_OBJECT_CLASS (decant_indent_parent_class)->dispose (object);
}

static void
decant_indent_class_init (DecantIndentClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = decant_indent_dispose;
  GTK_WIDGET_CLASS (klass)->measure = measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = size_allocate;
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot;
  g_signal_new ("toggled", DECANT_TYPE_INDENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
decant_indent_init (DecantIndent *self)
{
  g_signal_connect (decant_add_controller (self, gtk_gesture_click_new ()), "pressed",
                    G_CALLBACK (on_pressed), self);
}
