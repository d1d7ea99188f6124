#include "decant-window.h"

#include <glib/gi18n.h>

#include "decant-amounts-page.h"
#include "decant-closing.h"
#include "decant-compare-page.h"
#include "decant-order-page.h"
#include "decant-pane-toggle.h"
#include "decant-puzzle-menus.h"
#include "decant-settings.h"
#include "decant-tree-page.h"
#include "decant-widgets.h"
#include "decant-window-actions.h"

G_DEFINE_FINAL_TYPE (DecantWindow, decant_window, ADW_TYPE_APPLICATION_WINDOW)

/* A page is built when it is first shown. */
static const struct
{
  const char *name;
  GtkWidget *(*create) (DecantSession *session);
  gboolean has_timeline;
} pages[] = {
  { "diagram", decant_diagram_page_new, TRUE },  { "tree", decant_tree_page_new, TRUE },
  { "order", decant_order_page_new, TRUE },      { "compare", decant_compare_page_new, FALSE },
  { "amounts", decant_amounts_page_new, FALSE },
};

static void
update_center (DecantWindow *self)
{
  const DecantCurrent *current = self->current;
  const char *explanation = decant_status_explanation (current);
  g_autofree char *markup = g_markup_escape_text (explanation != NULL ? explanation : "", -1);
  gboolean is_on_amounts = g_strcmp0 (adw_view_stack_get_visible_child_name (self->pages), "amounts") == 0;

  /* A brief search leaves the empty page in place, which flickers less than a notice. */
  gboolean is_searching =
      current->status == DECANT_STATUS_TRYING || current->status == DECANT_STATUS_SEARCHING;
  gboolean shows_pages =
      current->tree != NULL || (is_searching && (current->progress == NULL || is_on_amounts));

  adw_status_page_set_title (self->status, shows_pages ? "" : decant_status_heading (current));
  adw_status_page_set_description (self->status, markup);
  adw_status_page_set_icon_name (self->status, current->status == DECANT_STATUS_INVALID
                                                   ? "dialog-warning-symbolic"
                                                   : "decant-diagram-symbolic");
  gtk_stack_set_visible_child_name (self->center, shows_pages ? "pages" : "status");
  decant_editor_set_searching (self->editor, current->status == DECANT_STATUS_SEARCHING);
}

static void
on_page_changed (DecantWindow *self)
{
  AdwBin *bin = self->session != NULL ? ADW_BIN (adw_view_stack_get_visible_child (self->pages)) : NULL;

  for (guint i = 0; bin != NULL && i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (adw_view_stack_get_visible_child_name (self->pages), pages[i].name))
      {
        if (adw_bin_get_child (bin) == NULL)
          adw_bin_set_child (bin, pages[i].create (self->session));
        gtk_widget_set_visible (GTK_WIDGET (self->timeline), pages[i].has_timeline);
        update_center (self);
      }
}

/* Returns the editor's puzzle, having passed it or its fault to the session. */
static DecantSpec *
search_edited (DecantWindow *self)
{
  g_autoptr (GError) error = NULL;
  DecantPuzzle puzzle;
  DecantOptions options;

  if (!decant_editor_read (self->editor, &puzzle, &options, &error))
    {
      decant_session_set_fault (self->session, error->message);
      decant_document_set_fault (self->document, error->message, decant_editor_typing (self->editor));
      return NULL;
    }
  decant_session_set_puzzle (self->session, &puzzle, &options);
  return decant_spec_new_for (&puzzle, &options);
}

static void
on_edited (DecantWindow *self)
{
  g_autoptr (DecantSpec) spec = self->session != NULL ? search_edited (self) : NULL;

  if (spec != NULL)
    decant_document_edit (self->document, spec);
}

static void
on_replaced (DecantWindow *self)
{
  DecantPuzzle puzzle;
  DecantOptions options;

  decant_toast_dismiss (self->toast);
  decant_window_set_playing (self, FALSE);
  decant_spec_parse (decant_document_spec (self->document), &puzzle, &options, NULL);
  decant_editor_show (self->editor, &puzzle, &options);
  decant_spec_free (search_edited (self));
}

static void
on_document_changed (DecantWindow *self)
{
  GFile *file = decant_document_file (self->document);
  g_autofree char *name = file != NULL ? decant_file_name (file) : NULL;
  g_autofree char *title =
      g_strconcat (decant_document_is_modified (self->document) ? "• " : "", name, " – Decant", NULL);

  gtk_window_set_title (GTK_WINDOW (self), file != NULL ? title : "Decant");
  decant_window_update_actions (self);
}

void
decant_window_start (DecantWindow *self, const DecantSpec *spec, gboolean solves)
{
  decant_document_start (self->document, spec);
  if (solves)
    decant_session_solve (self->session);
}

void
decant_window_open (DecantWindow *self, GFile *file, const DecantSpec *overrides)
{
  decant_filing_open (self->filing, file, overrides);
}

void
decant_window_recover (DecantWindow *self, DecantRecovery *recovery)
{
  decant_recovery_end (self->recovery);
  g_set_object (&self->recovery, recovery);
  decant_recovery_follow (recovery, self->document);
  decant_editor_retype (self->editor, decant_recovery_typing (recovery));
  decant_toast (self, _ ("Unsaved changes were recovered"));
}

GFile *
decant_window_file (DecantWindow *self)
{
  return decant_document_file (self->document);
}

gboolean
decant_window_keep (DecantWindow *self, GError **error)
{
  decant_settings_remember (GTK_WINDOW (self), self->document);
  return decant_recovery_keep (self->recovery, error);
}

static void
on_started (DecantWindow *self, gboolean plays)
{
  if (plays)
    decant_window_set_playing (self, TRUE);
  else
    decant_session_solve (self->session);
}

static void
on_closed (DecantWindow *self)
{
  decant_settings_remember (GTK_WINDOW (self), self->document);
  decant_recovery_end (self->recovery);
  decant_close_dialogs (GTK_WINDOW (self));

  /* GTK may hold on to a closed window, whose searches must end all the same. */
  decant_window_set_playing (self, FALSE);
  decant_session_set_fault (self->session, NULL);
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
decant_window_close_request (GtkWindow *window)
{
  DecantWindow *self = DECANT_WINDOW (window);
  const char *unfinished = decant_is_exporting (window)             ? _ ("The export is not finished.")
                           : decant_printer_is_busy (self->printer) ? _ ("Printing is not finished.")
                                                                    : NULL;

  if (unfinished == NULL)
    decant_filing_close (self->filing);
  else if (self->stop_question == NULL)
    {
      g_set_weak_pointer (&self->stop_question, decant_question_new (self, _ ("Close the Window?"),
                                                                     unfinished, _ ("_Stop and Close")));
      decant_follow (self->stop_question, "response::discard", decant_filing_close, self->filing);
      gtk_window_present (GTK_WINDOW (self->stop_question));
    }
  return GDK_EVENT_STOP;
}

static void
add_file_handling (DecantWindow *self)
{
  self->filing = decant_filing_new (self->document);
  self->file_actions = decant_file_actions_new (GTK_APPLICATION_WINDOW (self), self->filing);
  self->recovery = decant_recovery_new ();
  self->printer = decant_printer_new (GTK_WINDOW (self));
  decant_recovery_follow (self->recovery, self->document);
  decant_add_examples_menu (GTK_APPLICATION_WINDOW (self), self->examples_button, self->filing);
  decant_add_main_menu (self->menu_button);
  decant_follow (self->document, "collect", decant_editor_flush, self->editor);
  decant_follow (self->filing, "opened", decant_session_solve, self->session);
  decant_follow (self->filing, "started", on_started, self);
  decant_follow (self->filing, "closed", on_closed, self);
}

DecantWindow *
decant_window_new (GtkApplication *application)
{
  return g_object_new (DECANT_TYPE_WINDOW, "application", application, NULL);
}

/* A folded answer would lie over the puzzle. */
static void
on_puzzle_revealed (DecantWindow *self)
{
  if (adw_flap_get_reveal_flap (self->editor_flap) && adw_flap_get_folded (self->answer_flap))
    adw_flap_set_reveal_flap (self->answer_flap, FALSE);
}

static void
show_toast (GtkWidget *widget, const char *action, GVariant *text)
{
  decant_toast_show (DECANT_WINDOW (widget)->toast, g_variant_get_string (text, NULL));
}

static void
decant_window_dispose (GObject *object)
{
  DecantWindow *self = DECANT_WINDOW (object);
  DecantSession *session = g_steal_pointer (&self->session);
  DecantDocument *document = g_steal_pointer (&self->document);

  g_clear_weak_pointer (&self->stop_question);
  g_clear_weak_pointer (&self->presentation);
  g_clear_object (&self->file_actions);
  g_clear_object (&self->filing);
  g_clear_object (&self->recovery);
  g_clear_object (&self->printer);
  decant_work_abandon (&self->delivery);
  g_clear_object (&self->game);

  /* The panes borrow the session and the document, so those go last. */
  G_OBJECT_CLASS (decant_window_parent_class)->dispose (object);
  g_clear_object (&session);
  g_clear_object (&document);
}

static void
decant_window_class_init (DecantWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = decant_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = decant_window_close_request;
  g_type_ensure (DECANT_TYPE_ANSWER);
  g_type_ensure (DECANT_TYPE_EDITOR);
  g_type_ensure (DECANT_TYPE_SWITCHER);
  g_type_ensure (DECANT_TYPE_TIMELINE);
  g_type_ensure (DECANT_TYPE_TOAST);
  gtk_widget_class_install_action (widget_class, "toast.show", "s", show_toast);
  gtk_widget_class_set_template_from_resource (widget_class, DECANT_RESOURCE ("shell/decant-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, editor_toggle);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, examples_button);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, answer_toggle);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, modes);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, answer_flap);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, answer);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, editor_flap);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, editor);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, center);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, status);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, timeline);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, toast);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, DecantWindow, play_bin);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
}

static void
decant_window_init (DecantWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->document = decant_document_new ();
  self->session = decant_session_new ();
  self->current = decant_session_current (self->session);
  decant_window_add_actions (self);
  add_file_handling (self);
  decant_settings_restore_size (GTK_WINDOW (self));

  decant_pane_toggle_attach (self->editor_toggle, self->editor_flap, _ ("Puzzle"));
  decant_pane_toggle_attach (self->answer_toggle, self->answer_flap, _ ("Answer"));
  decant_follow (self->editor_flap, "notify::reveal-flap", on_puzzle_revealed, self);
  decant_switcher_follow (self->switcher, self->pages, self->switcher_bar);

  decant_follow (self->document, "replaced", on_replaced, self);
  decant_follow (self->document, "changed", on_document_changed, self);
  decant_follow (self->session, "changed", update_center, self);
  decant_follow (self->session, "progress", update_center, self);
  decant_follow (self->session, "changed", decant_window_update_actions, self);
  decant_editor_follow (self->editor, self->document);
  decant_answer_follow (self->answer, self->session);
  decant_timeline_follow (self->timeline, self->session);
  on_page_changed (self);
  self->diagram =
      DECANT_DIAGRAM_PAGE (adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (self->pages))));
}
