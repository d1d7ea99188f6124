#include "decant-check-dialog.h"

#include <glib/gi18n.h>

#include "decant-check.h"
#include "decant-widgets.h"
#include "decant-words.h"
#include "decant-work.h"

struct _DecantCheckDialog
{
  AdwWindow parent_instance;
  GtkLabel *puzzle;
  GtkDropDown *kind;
  GtkTextView *states;
  GtkLabel *result;
  GtkSpinner *spinner;
  DecantTree *tree;
  DecantWork *work;
};

G_DEFINE_FINAL_TYPE (DecantCheckDialog, decant_check_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  DecantTree *tree;
  DecantCheckKind kind;
  char *text;
} Request;

static gpointer
run_check (gpointer input, DecantJob *job, GError **error)
{
  const Request *request = input;

  return decant_check (decant_tree_puzzle (request->tree), decant_tree_options (request->tree), request->kind,
                       request->text, job, error);
}

static void
on_checked (gpointer owner, gpointer result, const GError *error)
{
  DecantCheckDialog *self = owner;
  g_autoptr (DecantCheck) check = result;
  const char *style = check == NULL || check->mark == DECANT_MARK_WRONG ? "error" : "warning";

  gtk_spinner_stop (self->spinner);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->result),
      (const char *[]){ "heading", check != NULL && check->mark == DECANT_MARK_RIGHT ? "success" : style,
                        NULL });
  gtk_label_set_label (self->result, check != NULL ? check->message : error->message);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  decant_tree_unref (request->tree);
  g_free (request->text);
  g_free (request);
}

static void
forget_result (DecantCheckDialog *self)
{
  decant_work_abandon (&self->work);
  gtk_spinner_stop (self->spinner);
  gtk_label_set_label (self->result, "");
}

static void
on_check (DecantCheckDialog *self)
{
  static const DecantWorkKind kind = { run_check, on_checked, free_request,
                                       (GDestroyNotify) decant_check_free };
  Request request = { decant_tree_ref (self->tree), gtk_drop_down_get_selected (self->kind) };

  g_object_get (gtk_text_view_get_buffer (self->states), "text", &request.text, NULL);
  gtk_spinner_start (self->spinner);
  decant_work_start (&self->work, &kind, g_memdup2 (&request, sizeof request), self);
}

GtkWindow *
decant_check_dialog_new (GtkWindow *parent, DecantTree *tree)
{
  DecantCheckDialog *self = g_object_new (DECANT_TYPE_CHECK_DIALOG, "transient-for", parent, NULL);

  self->tree = decant_tree_ref (tree);
  decant_label_take (self->puzzle, decant_words_puzzle (decant_tree_puzzle (tree)));
  decant_follow (gtk_text_view_get_buffer (self->states), "changed", forget_result, self);
  decant_follow (self->kind, "notify::selected", forget_result, self);
  return GTK_WINDOW (self);
}

static void
decant_check_dialog_dispose (GObject *object)
{
  DecantCheckDialog *self = DECANT_CHECK_DIALOG (object);

  decant_work_abandon (&self->work);
  g_clear_pointer (&self->tree, decant_tree_unref);
  G_OBJECT_CLASS (decant_check_dialog_parent_class)->dispose (object);
}

static void
decant_check_dialog_class_init (DecantCheckDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_check_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               DECANT_RESOURCE ("dialogs/decant-check-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantCheckDialog, puzzle);
  gtk_widget_class_bind_template_child (widget_class, DecantCheckDialog, kind);
  gtk_widget_class_bind_template_child (widget_class, DecantCheckDialog, states);
  gtk_widget_class_bind_template_child (widget_class, DecantCheckDialog, result);
  gtk_widget_class_bind_template_child (widget_class, DecantCheckDialog, spinner);
  gtk_widget_class_bind_template_callback (widget_class, on_check);
}

static void
decant_check_dialog_init (DecantCheckDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  decant_name_drop_down (self->kind, _ ("These states are"));
}
