#include "decant-overview.h"

#include <glib/gi18n.h>

#include "decant-canvas-input.h"
#include "decant-widgets.h"
#include "decant-work.h"

#define BUTTON_ZOOM 1.6

struct _DecantOverview
{
  AdwBin parent_instance;
  GtkStack *stack;
  GtkWidget *drawing;
  DecantCanvas *canvas;
  AdwStatusPage *notice;

  DecantSession *session;
  DecantWork *work;
  gboolean has_duplicates;
  gboolean is_begun;
};

G_DEFINE_FINAL_TYPE (DecantOverview, decant_overview, ADW_TYPE_BIN)

/* @trouble is why there is no tree to see, or NULL. */
static void
show (DecantOverview *self, const char *trouble)
{
  adw_status_page_set_description (self->notice, trouble);
  gtk_stack_set_visible_child (self->stack, trouble != NULL ? GTK_WIDGET (self->notice) : self->drawing);
}

static void
mark (DecantOverview *self)
{
  const DecantCurrent *current = decant_session_current (self->session);

  decant_canvas_set_marks (self->canvas, decant_current_is_replaying (current) ? NULL : current->solution,
                           current->way, current->selected, current->moment);
}

static gpointer
run_layout (gpointer input, DecantJob *job, GError **error)
{
  const DecantRequest *request = input;

  return decant_layout_new (request->tree, request->value, job);
}

static void
on_laid_out (gpointer owner, gpointer result, const GError *error)
{
  DecantOverview *self = owner;
  g_autoptr (DecantLayout) layout = result;

  decant_canvas_set_layout (self->canvas, layout);
  mark (self);
  if (layout != NULL)
    show (self, NULL);
  else
    show (self, self->has_duplicates
                    ? _ ("This tree is too large for an overview with its duplicates.")
                    : _ ("This tree is too large for an overview. Explore leads to every node of it."));
}

static void
on_slow_layout (gpointer owner, DecantJob *job)
{
  show (owner, _ ("Laying out the tree…"));
}

static void
ensure_layout (DecantOverview *self)
{
  static const DecantWorkKind kind = { run_layout, on_laid_out, decant_request_free,
                                       (GDestroyNotify) decant_layout_unref, on_slow_layout };
  DecantTree *tree = decant_session_current (self->session)->tree;
  DecantView view = { .duplicates = self->has_duplicates };

  if (tree == NULL || self->is_begun || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->is_begun = TRUE;
  decant_work_start (&self->work, &kind, DECANT_REQUEST (tree, view), self);
}

void
decant_overview_set_duplicates (DecantOverview *self, gboolean has_duplicates)
{
  decant_work_abandon (&self->work);
  self->has_duplicates = has_duplicates;
  self->is_begun = FALSE;
  ensure_layout (self);
}

static void
on_changed (DecantOverview *self)
{
  decant_canvas_set_layout (self->canvas, NULL);
  show (self, NULL);
  decant_overview_set_duplicates (self, self->has_duplicates);
}

static void
on_node_chosen (DecantOverview *self, guint node)
{
  decant_session_select (self->session, node);
  g_signal_emit_by_name (self, "left");
}

static void
on_zoom_in (DecantOverview *self)
{
  decant_canvas_zoom_by (self->canvas, BUTTON_ZOOM);
}

static void
on_zoom_out (DecantOverview *self)
{
  decant_canvas_zoom_by (self->canvas, 1 / BUTTON_ZOOM);
}

static void
on_fit (DecantOverview *self)
{
  decant_canvas_fit (self->canvas);
}

void
decant_overview_follow (DecantOverview *self, DecantSession *session)
{
  self->session = session;
  decant_follow (session, "changed", on_changed, self);
  decant_follow (session, "selection-changed", mark, self);
  g_signal_connect_after (self, "map", G_CALLBACK (ensure_layout), NULL);
}

static void
decant_overview_dispose (GObject *object)
{
  decant_work_abandon (&DECANT_OVERVIEW (object)->work);
  G_OBJECT_CLASS (decant_overview_parent_class)->dispose (object);
}

static void
decant_overview_class_init (DecantOverviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_overview_dispose;
  g_signal_new ("left", DECANT_TYPE_OVERVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (DECANT_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("pages/decant-overview.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantOverview, stack);
  gtk_widget_class_bind_template_child (widget_class, DecantOverview, drawing);
  gtk_widget_class_bind_template_child (widget_class, DecantOverview, canvas);
  gtk_widget_class_bind_template_child (widget_class, DecantOverview, notice);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_out);
  gtk_widget_class_bind_template_callback (widget_class, on_fit);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, on_node_chosen);
}

static void
decant_overview_init (DecantOverview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  decant_canvas_add_controllers (self->canvas);
}
