/* A bar chart on screen. Clicking a bar emits "picked" with its x. */
#pragma once

#include <gtk/gtk.h>

#include "decant-chart.h"

#define DECANT_TYPE_CHART_VIEW (decant_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (DecantChartView, decant_chart_view, DECANT, CHART_VIEW, GtkWidget)

/* The two names say in a bar's tooltip what its x and y are. */
void decant_chart_view_set (DecantChartView *self, const DecantChart *chart, const char *x_name,
                            const char *y_name);
