#include "decant-diagram-page.h"

#include <glib/gi18n.h>

#include "decant-canvas-input.h"
#include "decant-go-to.h"
#include "decant-map-view.h"
#include "decant-map.h"
#include "decant-view-options.h"
#include "decant-widgets.h"
#include "decant-work.h"

#define BUTTON_ZOOM 1.6

struct _DecantDiagramPage
{
  GtkBox parent_instance;
  DecantGoTo *go_to;
  DecantViewOptions *options;
  GtkStack *views;
  DecantCanvas *canvas;
  DecantMapView *map;
  AdwStatusPage *notice;

  DecantSession *session;
  const DecantCurrent *current;

  DecantWork *work;
  const char *trouble; /* why there is no tree to see */
  gboolean has_layout;
  gboolean zooms_when_ready;
};

G_DEFINE_FINAL_TYPE (DecantDiagramPage, decant_diagram_page, GTK_TYPE_BOX)

typedef struct
{
  DecantTree *tree;
  DecantView view;
} Request;

static gboolean
is_on (DecantDiagramPage *self, const char *option)
{
  gboolean value = FALSE;

  g_object_get (self->options, option, &value, NULL);
  return value;
}

static void
show_view (DecantDiagramPage *self)
{
  gboolean is_map = is_on (self, "shows-map");
  const char *trouble = is_map ? decant_map_obstacle (&self->current->puzzle) : self->trouble;

  adw_status_page_set_title (self->notice, is_map ? _ ("No State Map") : "");
  adw_status_page_set_description (self->notice, trouble);
  if (trouble != NULL)
    gtk_stack_set_visible_child_name (self->views, "notice");
  else
    gtk_stack_set_visible_child_name (self->views, is_map ? "map" : "tree");
}

static void
mark (DecantDiagramPage *self)
{
  const DecantCurrent *current = self->current;

  decant_canvas_set_marks (self->canvas, decant_current_is_replaying (current) ? NULL : current->solution,
                           current->way, current->selected, current->moment);
}

static gpointer
run_layout (gpointer input, DecantJob *job, GError **error)
{
  const Request *request = input;

  return decant_layout_new (request->tree, &request->view, job);
}

static void
on_laid_out (gpointer owner, gpointer result, const GError *error)
{
  DecantDiagramPage *self = owner;
  g_autoptr (DecantLayout) layout = result;

  self->trouble = layout == NULL && !self->has_layout
                      ? _ ("This tree is too large to draw. The Tree and Order pages list all of it.")
                      : NULL;
  if (layout == NULL && self->has_layout)
    {
      decant_toast (self, _ ("This tree is too large to fold or to show with duplicates"));
      decant_view_options_forget_folds (self->options);
    }
  if (layout == NULL && is_on (self, "duplicates"))
    g_object_set (self->options, "duplicates", FALSE, NULL);
  if (layout != NULL)
    decant_canvas_set_layout (self->canvas, layout);
  self->has_layout |= layout != NULL;
  mark (self);
  if (self->zooms_when_ready)
    decant_canvas_zoom_to_selection (self->canvas);
  self->zooms_when_ready = FALSE;
  show_view (self);
}

static void
on_slow_layout (gpointer owner, DecantJob *job)
{
  DecantDiagramPage *self = owner;

  if (self->has_layout)
    return;
  self->trouble = _ ("Laying out the tree…");
  show_view (self);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  decant_tree_unref (request->tree);
  g_free ((gpointer) request->view.folded);
  g_free (request);
}

void
decant_diagram_page_describe (DecantDiagramPage *self, DecantReport *report)
{
  const GArray *folds = decant_view_options_folds (self->options);

  report->is_map = is_on (self, "shows-map");
  report->view = (DecantView){ .duplicates = is_on (self, "duplicates"),
                               .folded = (DecantNode *) folds->data,
                               .n_folded = folds->len };
}

static void
lay_out (DecantDiagramPage *self)
{
  static const DecantWorkKind kind = { run_layout, on_laid_out, free_request,
                                       (GDestroyNotify) decant_layout_unref, on_slow_layout };
  DecantReport report = { 0 };

  if (self->current->tree == NULL)
    return;
  decant_diagram_page_describe (self, &report);
  report.view.folded = g_memdup2 (report.view.folded, report.view.n_folded * sizeof (DecantNode));
  decant_work_start (
      &self->work, &kind,
      g_memdup2 (&(Request){ decant_tree_ref (self->current->tree), report.view }, sizeof (Request)), self);
}

static void
on_changed (DecantDiagramPage *self)
{
  decant_work_abandon (&self->work);
  decant_canvas_set_layout (self->canvas, NULL);
  decant_view_options_forget_folds (self->options);
  self->has_layout = self->zooms_when_ready = FALSE;
  self->trouble = NULL;
  show_view (self);
  lay_out (self);
}

/* A node chosen in another pane must not stay hidden in a fold. */
static void
on_selection_changed (DecantDiagramPage *self)
{
  decant_view_options_reveal (self->options, decant_session_shown_path (self->session),
                              self->current->cursor);
  mark (self);
}

static void
on_node_chosen (DecantDiagramPage *self, guint node)
{
  decant_session_select (self->session, node);
}

static void
on_node_toggled (DecantDiagramPage *self, guint node)
{
  decant_view_options_toggle_fold (self->options, self->current->tree, node);
}

static void
on_found (DecantDiagramPage *self)
{
  self->zooms_when_ready = self->work != NULL;
  decant_canvas_zoom_to_selection (self->canvas);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
on_zoom_in (DecantDiagramPage *self)
{
  decant_canvas_zoom_by (self->canvas, BUTTON_ZOOM);
}

static void
on_zoom_out (DecantDiagramPage *self)
{
  decant_canvas_zoom_by (self->canvas, 1 / BUTTON_ZOOM);
}

static void
on_fit (DecantDiagramPage *self)
{
  decant_canvas_fit (self->canvas);
}

GtkWidget *
decant_diagram_page_new (DecantSession *session)
{
  DecantDiagramPage *self = g_object_new (DECANT_TYPE_DIAGRAM_PAGE, NULL);

  self->session = session;
  self->current = decant_session_current (session);
  decant_go_to_follow (self->go_to, session);
  decant_map_view_follow (self->map, session);
  decant_follow (self->go_to, "found", on_found, self);
  decant_follow (session, "changed", on_changed, self);
  decant_follow (session, "selection-changed", on_selection_changed, self);
  return GTK_WIDGET (self);
}

static void
decant_diagram_page_dispose (GObject *object)
{
  DecantDiagramPage *self = DECANT_DIAGRAM_PAGE (object);

  decant_work_abandon (&self->work);

  G_OBJECT_CLASS (decant_diagram_page_parent_class)->dispose (object);
}

static void
decant_diagram_page_class_init (DecantDiagramPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_diagram_page_dispose;
  g_type_ensure (DECANT_TYPE_VIEW_OPTIONS);
  g_type_ensure (DECANT_TYPE_GO_TO);
  g_type_ensure (DECANT_TYPE_CANVAS);
  g_type_ensure (DECANT_TYPE_MAP_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("pages/decant-diagram-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, go_to);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, options);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, views);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, map);
  gtk_widget_class_bind_template_child (widget_class, DecantDiagramPage, notice);
  gtk_widget_class_bind_template_callback (widget_class, lay_out);
  gtk_widget_class_bind_template_callback (widget_class, show_view);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_out);
  gtk_widget_class_bind_template_callback (widget_class, on_fit);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, on_node_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_node_toggled);
}

static void
decant_diagram_page_init (DecantDiagramPage *self)
{

  gtk_widget_init_template (GTK_WIDGET (self));
  decant_canvas_add_controllers (self->canvas);
}
