#include "decant-chart-view.h"

#include <glib/gi18n.h>

#include "decant-print.h"
#include "decant-widgets.h"

struct _DecantChartView
{
  GtkWidget parent_instance;
  DecantChart chart;
  const char *x_name;
  const char *y_name;
};

G_DEFINE_FINAL_TYPE (DecantChartView, decant_chart_view, GTK_TYPE_WIDGET)

void
decant_chart_view_set (DecantChartView *self, const DecantChart *chart, const char *x_name,
                       const char *y_name)
{
  self->chart = *chart;
  self->x_name = x_name;
  self->y_name = y_name;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static const DecantBar *
bar_at (DecantChartView *self, double x)
{
  return decant_chart_pick (&self->chart, gtk_widget_get_width (GTK_WIDGET (self)), x);
}

static void
on_released (DecantChartView *self, int n_press, double x, double y)
{
  const DecantBar *bar = bar_at (self, x);

  if (bar != NULL)
    g_signal_emit_by_name (self, "picked", bar->x);
}

static gboolean
query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  DecantChartView *self = DECANT_CHART_VIEW (widget);
  const DecantBar *bar = bar_at (self, x);
  /* Translators: two figures with their names, such as “Amount: 4” and “Fewest moves: 6”. */
  g_autofree char *text =
      bar != NULL
          ? g_strdup_printf (_ ("%s: %s\n%s: %'u"), self->x_name,
                             decant_print_decimal (bar->x, self->chart.places).text, self->y_name, bar->y)
          : NULL;

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
snapshot (GtkWidget *widget, GtkSnapshot *scene)
{
  DecantPalette palette = decant_system_palette ();
  cairo_t *cr = decant_snapshot_cairo (widget, scene);

  decant_chart_paint (cr, &DECANT_CHART_VIEW (widget)->chart, &palette, gtk_widget_get_width (widget),
                      gtk_widget_get_height (widget));
  cairo_destroy (cr);
}

static void
decant_chart_view_class_init (DecantChartViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = snapshot;
  GTK_WIDGET_CLASS (klass)->query_tooltip = query_tooltip;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new ("picked", DECANT_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
}

static void
decant_chart_view_init (DecantChartView *self)
{
  decant_chart_init (&self->chart, 0, 0);
  decant_follow (decant_add_controller (self, gtk_gesture_click_new ()), "released", on_released, self);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, 120);
  decant_redraw_on_style_change (GTK_WIDGET (self));
}
