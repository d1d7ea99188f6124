#include "screen.h"

#include <X11/Xutil.h>
#include <gdk/x11/gdkx.h>

#define WIDTH 1376
#define HEIGHT 778

static Display *
x_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static Window
x_window (GtkNative *native)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
}

GtkWindow *
top_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_mapped (GTK_WIDGET (window)))
        return window;
    }
  return NULL;
}

static void
list_mapped (GtkWidget *widget, GPtrArray *widgets)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  g_ptr_array_add (widgets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    list_mapped (child, widgets);
}

/* GTK gives a value only as what was found in place of the expected one. */
static char *
read_property (GtkWidget *widget, GtkAccessibleProperty property)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  return gtk_test_accessible_has_property (accessible, property)
             ? gtk_test_accessible_check_property (accessible, property, "")
             : NULL;
}

static gboolean
is_named (GtkWidget *widget, const char *name)
{
  g_autofree char *label = read_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL);

  return g_strcmp0 (label, name) == 0 || g_strcmp0 (gtk_widget_get_tooltip_text (widget), name) == 0
         || g_str_equal (G_OBJECT_TYPE_NAME (widget), name)
         || (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), name));
}

GtkWidget *
find_named (const char *name)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();
  GtkWidget *found = NULL;

  /* A control comes before its caption, and what is in a popover before all else. */
  list_mapped (GTK_WIDGET (top_window ()), widgets);
  for (guint i = 0; i < widgets->len; i++)
    if (is_named (widgets->pdata[i], name)
        && (found == NULL || (GTK_IS_LABEL (found) && !GTK_IS_LABEL (widgets->pdata[i]))
            || GTK_IS_POPOVER (gtk_widget_get_native (widgets->pdata[i]))))
      found = widgets->pdata[i];
  if (found == NULL)
    g_error ("Nothing is named “%s”", name);
  return found;
}

graphene_rect_t
locate (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_rect_t bounds;
  Window child = None;
  double left = 0;
  double top = 0;
  int x = 0;
  int y = 0;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds));
  gtk_native_get_surface_transform (native, &left, &top);
  XTranslateCoordinates (x_display (), x_window (native), DefaultRootWindow (x_display ()), (int) left,
                         (int) top, &x, &y, &child);
  return *graphene_rect_offset (&bounds, (float) x, (float) y);
}

void
focus_top_window (void)
{
  GtkWindow *window = top_window ();

  gdk_x11_display_error_trap_push (gdk_display_get_default ());
  if (!gtk_window_is_active (window))
    XSetInputFocus (x_display (), x_window (GTK_NATIVE (window)), RevertToParent, CurrentTime);
  gdk_x11_display_error_trap_pop_ignored (gdk_display_get_default ());

  /* The ring would otherwise come and go with a timer. */
  gtk_window_set_focus_visible (window, TRUE);
}

void
expose (GtkWindow *window)
{
  XClearArea (x_display (), x_window (GTK_NATIVE (window)), 0, 0, 0, 0, True);
}

cairo_surface_t *
photograph (void)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  XImage *image =
      XGetImage (x_display (), DefaultRootWindow (x_display ()), 0, 0, WIDTH, HEIGHT, AllPlanes, ZPixmap);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (picture);

  for (gsize i = 0; i < (gsize) WIDTH * HEIGHT; i++)
    pixels[i] = ((const guint32 *) image->data)[i] & 0xFFFFFF;
  cairo_surface_mark_dirty (picture);
  XDestroyImage (image);
  return picture;
}

static void
transcribe_widget (GString *text, GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  g_autofree char *label = read_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
  g_autofree char *description = read_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  GdkCursor *cursor = gtk_widget_get_cursor (widget);
  const char *parts[] = {
    label,
    description,
    gtk_widget_get_tooltip_text (widget),
    gtk_widget_is_focus (widget) ? "focused" : NULL,
    gtk_widget_has_default (widget) ? "default" : NULL,
    cursor != NULL ? gdk_cursor_get_name (cursor) : NULL,
    gtk_test_accessible_has_state (accessible, GTK_ACCESSIBLE_STATE_INVALID) ? "checked for faults" : NULL,
    gtk_test_accessible_has_state (accessible, GTK_ACCESSIBLE_STATE_EXPANDED) ? "expandable" : NULL,
    gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY) ? "labelled" : NULL
  };
  gsize before = text->len;

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (text, "%s | ", parts[i]);
  if (text->len > before)
    g_string_append_printf (text, "role %d\n", gtk_accessible_get_accessible_role (accessible));
}

char *
transcribe (void)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();
  GString *text = g_string_new (gtk_window_get_title (top_window ()));

  g_string_append_c (text, '\n');
  list_mapped (GTK_WIDGET (top_window ()), widgets);
  for (guint i = 0; i < widgets->len; i++)
    transcribe_widget (text, widgets->pdata[i]);
  return g_string_free (text, FALSE);
}
