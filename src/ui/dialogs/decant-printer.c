#include "decant-printer.h"

#include <glib/gi18n.h>

#include "decant-delivery.h"
#include "decant-picture.h"
#include "decant-widgets.h"

/* Shrunk to a page, anything larger cannot be read. */
static const DecantPictureLimits page_limits = { 3200, 3200, 1000 };

struct _DecantPrinter
{
  GObject parent_instance;
  GtkWidget *window;
  DecantWork *composing;
  GtkPrintOperation *operation;
  GskRenderNode *page; /* what the operation prints */
};

G_DEFINE_FINAL_TYPE (DecantPrinter, decant_printer, G_TYPE_OBJECT)

static void
on_draw_page (DecantPrinter *self, GtkPrintContext *context)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width = gtk_print_context_get_width (context);
  graphene_rect_t bounds;
  double scale = 0;

  gsk_render_node_get_bounds (self->page, &bounds);
  scale = MIN (width / bounds.size.width, gtk_print_context_get_height (context) / bounds.size.height);
  cairo_translate (cr, (width - bounds.size.width * scale) / 2, 0);
  cairo_scale (cr, scale, scale);
  gsk_render_node_draw (self->page, cr);
}

static gpointer
run_composing (gpointer delivery, DecantJob *job, GError **error)
{
  const DecantReport *report = &((DecantDelivery *) delivery)->report;

  if (!decant_export_check (decant_format_parse ("pdf", NULL), report, decant_tree_puzzle (report->tree),
                            error))
    return NULL;
  return decant_picture_new (report, page_limits, job, error);
}

static void
on_done (DecantPrinter *self, GtkPrintOperationResult result)
{
  g_autoptr (GtkPrintOperation) operation = g_steal_pointer (&self->operation);
  g_autoptr (GError) error = NULL;

  if (operation != NULL && result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    decant_alert (self->window, _ ("Could Not Print"), error->message);
}

void
decant_printer_print_node (DecantPrinter *self, GskRenderNode *node)
{
  graphene_rect_t bounds;
  g_autoptr (GtkPrintOperation) operation = NULL;
  g_autoptr (GtkPageSetup) setup = NULL;
  GtkPrintOperationResult result = GTK_PRINT_OPERATION_RESULT_IN_PROGRESS;

  if (decant_printer_is_busy (self))
    return;
  g_clear_pointer (&self->page, gsk_render_node_unref);
  self->page = gsk_render_node_ref (node);
  gsk_render_node_get_bounds (node, &bounds);
  operation = gtk_print_operation_new ();
  setup = gtk_page_setup_new ();
  if (bounds.size.width > bounds.size.height)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  gtk_print_operation_set_n_pages (operation, 1);
  gtk_print_operation_set_allow_async (operation, TRUE);
  decant_follow (operation, "draw-page", on_draw_page, self);
  decant_follow (operation, "done", on_done, self);

  self->operation = g_object_ref (operation);
  result = gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                                    GTK_WINDOW (self->window), NULL);
  if (result != GTK_PRINT_OPERATION_RESULT_IN_PROGRESS)
    on_done (self, result);
}

static void
on_composed (gpointer owner, gpointer result, const GError *error)
{
  g_autoptr (DecantPicture) picture = result;
  GskRenderNode *node = NULL;
  DecantPoint size;
  cairo_t *cr = NULL;

  if (picture == NULL)
    {
      decant_complain_of_report (DECANT_PRINTER (owner)->window, _ ("Could Not Print"), error);
      return;
    }
  size = decant_picture_size (picture);
  node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, size.x, size.y));
  cr = gsk_cairo_node_get_draw_context (node);
  decant_picture_paint (picture, cr);
  cairo_destroy (cr);
  decant_printer_print_node (owner, node);
  gsk_render_node_unref (node);
}

void
decant_printer_print (DecantPrinter *self, const DecantReport *report)
{
  static const DecantWorkKind kind = { run_composing, on_composed, decant_delivery_free,
                                       (GDestroyNotify) decant_picture_free };

  if (!decant_printer_is_busy (self))
    decant_work_start (&self->composing, &kind, decant_delivery_new (report, NULL, NULL), self);
}

gboolean
decant_printer_is_busy (DecantPrinter *self)
{
  return self->composing != NULL || self->operation != NULL;
}

DecantPrinter *
decant_printer_new (GtkWindow *window)
{
  DecantPrinter *self = g_object_new (DECANT_TYPE_PRINTER, NULL);

  self->window = GTK_WIDGET (window);
  return self;
}

static void
decant_printer_finalize (GObject *object)
{
  DecantPrinter *self = DECANT_PRINTER (object);

  decant_work_abandon (&self->composing);
  if (self->operation != NULL)
    gtk_print_operation_cancel (self->operation);
  g_clear_object (&self->operation);
  g_clear_pointer (&self->page, gsk_render_node_unref);
  G_OBJECT_CLASS (decant_printer_parent_class)->finalize (object);
}

static void
decant_printer_class_init (DecantPrinterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = decant_printer_finalize;
}

static void
decant_printer_init (DecantPrinter *self)
{
}
