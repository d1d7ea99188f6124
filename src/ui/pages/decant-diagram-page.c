#include "decant-diagram-page.h"

#include <glib/gi18n.h>

#include "decant-explorer-input.h"
#include "decant-go-to.h"
#include "decant-graph-view.h"
#include "decant-map-view.h"
#include "decant-map.h"
#include "decant-overview.h"
#include "decant-widgets.h"

struct _DecantDiagramPage
{
  GtkBox parent_instance;
  DecantGoTo *go_to;
  GtkWidget *back;
  GtkToggleButton *shows_tree;
  GtkToggleButton *shows_overview;
  GtkToggleButton *shows_graph;
  GtkToggleButton *shows_map;
  GtkToggleButton *duplicates;
  GtkStack *views;
  DecantExplorer *explorer;
  DecantOverview *overview;
  DecantGraphView *graph;
  DecantMapView *map;

  DecantSession *session;
};

G_DEFINE_FINAL_TYPE (DecantDiagramPage, decant_diagram_page, GTK_TYPE_BOX)

static void
on_view_toggled (DecantDiagramPage *self)
{
  GtkToggleButton *buttons[] = { self->shows_tree, self->shows_overview, self->shows_graph, self->shows_map };
  gpointer views[] = { self->explorer, self->overview, self->graph, self->map };

  for (guint i = 0; i < G_N_ELEMENTS (views) && self->session != NULL; i++)
    if (gtk_toggle_button_get_active (buttons[i]))
      {
        gtk_stack_set_visible_child (self->views, views[i]);
        gtk_widget_set_sensitive (GTK_WIDGET (self->duplicates),
                                  views[i] == self->explorer || views[i] == self->overview);
      }
}

static void
show_explorer (DecantDiagramPage *self)
{
  gtk_toggle_button_set_active (self->shows_tree, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->explorer));
}

static void
on_duplicates_toggled (DecantDiagramPage *self)
{
  gboolean has_duplicates = gtk_toggle_button_get_active (self->duplicates);

  g_object_set (decant_explorer_viewpoint (self->explorer), "duplicates", has_duplicates, NULL);
  decant_overview_set_duplicates (self->overview, has_duplicates);
}

void
decant_diagram_page_describe (DecantDiagramPage *self, DecantReport *report)
{
  const DecantSubject *subject = decant_viewpoint_subject (decant_explorer_viewpoint (self->explorer));
  gpointer shown =
      gtk_widget_get_mapped (GTK_WIDGET (self)) ? gtk_stack_get_visible_child (self->views) : NULL;

  report->is_map = shown == self->map;
  report->is_graph = shown == self->graph;
  report->view = (DecantView){ .n_rows = report->is_graph ? decant_graph_view_depth (self->graph) + 1 : 0,
                               .duplicates = subject->has_duplicates };
  report->selected = subject->selected + 1;
  report->trail = subject->trail;
  report->turns = subject->turns;
  if (shown == self->overview || report->is_map)
    return;
  report->width = shown != NULL ? gtk_widget_get_width (shown) : DECANT_USUAL_WIDTH;
  report->height = shown != NULL ? gtk_widget_get_height (shown) : DECANT_USUAL_HEIGHT;
}

static void
on_changed (DecantDiagramPage *self)
{
  const char *obstacle = decant_map_obstacle (&decant_session_current (self->session)->puzzle);

  if (obstacle != NULL && gtk_toggle_button_get_active (self->shows_map))
    gtk_toggle_button_set_active (self->shows_tree, TRUE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->shows_map), obstacle == NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->shows_map),
                               obstacle != NULL ? obstacle : _ ("The state map"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->shows_map), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_widget_get_tooltip_text (GTK_WIDGET (self->shows_map)), -1);
}

static void
on_selection_changed (DecantDiagramPage *self)
{
  const DecantCurrent *current = decant_session_current (self->session);

  gtk_widget_set_visible (self->back, current->solution != NULL && current->selected != DECANT_NO_NODE);
  decant_viewpoint_show (decant_explorer_viewpoint (self->explorer), current->tree, current->moment,
                         decant_current_is_replaying (current) ? NULL : current->solution, current->selected);
}

static void
on_node_chosen (DecantDiagramPage *self, guint node)
{
  decant_session_select (self->session, node);
}

static void
on_found (DecantDiagramPage *self)
{
  if (gtk_toggle_button_get_active (self->shows_tree) || gtk_toggle_button_get_active (self->shows_overview))
    show_explorer (self);
}

GtkWidget *
decant_diagram_page_new (DecantSession *session)
{
  DecantDiagramPage *self = g_object_new (DECANT_TYPE_DIAGRAM_PAGE, NULL);

  self->session = session;
  decant_go_to_follow (self->go_to, session);
  decant_overview_follow (self->overview, session);
  decant_graph_view_follow (self->graph, session);
  decant_map_view_follow (self->map, session);
  decant_follow (self->go_to, "found", on_found, self);
  decant_follow (self->duplicates, "toggled", on_duplicates_toggled, self);
  decant_follow (session, "changed", on_changed, self);
  decant_follow (session, "selection-changed", on_selection_changed, self);
  return GTK_WIDGET (self);
}

static void
decant_diagram_page_class_init (DecantDiagramPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (DECANT_TYPE_GO_TO);
  g_type_ensure (DECANT_TYPE_EXPLORER);
  g_type_ensure (DECANT_TYPE_OVERVIEW);
  g_type_ensure (DECANT_TYPE_GRAPH_VIEW);
  g_type_ensure (DECANT_TYPE_MAP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("pages/decant-diagram-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, go_to);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, back);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, shows_tree);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, shows_overview);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, shows_graph);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, shows_map);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, duplicates);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, views);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, explorer);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, overview);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, graph);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, map);
  gtk_widget_class_bind_template_callback (widget_class, on_view_toggled);
  gtk_widget_class_bind_template_callback (widget_class, show_explorer);
  gtk_widget_class_bind_template_callback (widget_class, on_node_chosen);
}

static void
decant_diagram_page_init (DecantDiagramPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  decant_explorer_add_controllers (self->explorer);
}
