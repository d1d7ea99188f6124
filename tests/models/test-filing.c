/* Unsaved changes: the questions about them, and their recovery. */
#include <glib/gstdio.h>

#include "decant-filing.h"
#include "decant-recovery.h"
#include "decant-work.h"
#include "files.h"
#include "puzzles.h"

#define SHEET "[A]\ncapacities=8,5,3\ngoal=4\n\n[B]\ncapacities=8,5,3\ngoal=2\n"

typedef struct
{
  GFile *file;
  DecantDocument *document;
  DecantFiling *filing;
  GString *events;
} Desk;

static void
on_event (GClosure *closure, GValue *result, guint n_values, const GValue *values, gpointer hint,
          gpointer data)
{
  g_string_append_printf (closure->data, "%s ", g_signal_name (((GSignalInvocationHint *) hint)->signal_id));
}

/* Waits for all work, and checks the signals since the last time. */
static void
expect (Desk *desk, const char *events)
{
  decant_work_drain ();
  g_assert_cmpstr (g_strchomp (desk->events->str), ==, events);
  g_string_truncate (desk->events, 0);
}

static void
set_goal (DecantDocument *document, const char *goal)
{
  decant_document_edit (document, &(DecantSpec){ { "8,5,3", NULL, (char *) goal } });
}

static const char *
goal_of (DecantDocument *document)
{
  return decant_document_spec (document)->value[DECANT_KEY_GOAL];
}

static DecantDocument *
start_document (void)
{
  DecantDocument *document = decant_document_new ();

  decant_document_start (document, &(DecantSpec){ { "8,5,3", NULL, "1" } });
  return document;
}

/* The file is open, and the goal of its first puzzle changed to 7. */
static void
set_up (Desk *desk, gconstpointer data)
{
  static const char *const signals[] = { "ask-to-save", "ask-for-name", "opened", "saved",
                                         "started",     "closed",       "failed" };

  *desk = (Desk){ make_file (SHEET), start_document (), NULL, g_string_new ("") };
  desk->filing = decant_filing_new (desk->document);
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    {
      GClosure *closure = g_closure_new_simple (sizeof (GClosure), desk->events);

      g_closure_set_marshal (closure, on_event);
      g_signal_connect_closure (desk->filing, signals[i], closure, FALSE);
    }
  decant_filing_open (desk->filing, desk->file, NULL);
  expect (desk, "opened");
  set_goal (desk->document, "7");
}

static void
tear_down (Desk *desk, gconstpointer data)
{
  g_object_unref (desk->filing);
  g_object_unref (desk->document);
  g_object_unref (desk->file);
  g_string_free (desk->events, TRUE);
}

static void
test_answers (Desk *desk, gconstpointer data)
{
  decant_filing_close (desk->filing);
  decant_filing_close (desk->filing);
  expect (desk, "ask-to-save");
  decant_filing_answer (desk->filing, DECANT_ANSWER_CANCEL);
  decant_filing_save (desk->filing);
  expect (desk, "saved");

  set_goal (desk->document, "6");
  decant_filing_start (desk->filing, &(DecantSpec){ { "8,5,3", NULL, "3" } }, FALSE);
  decant_filing_answer (desk->filing, DECANT_ANSWER_DISCARD);
  expect (desk, "ask-to-save started");
  g_assert_cmpstr (goal_of (desk->document), ==, "3");
  decant_filing_open (desk->filing, desk->file, NULL);
  expect (desk, "opened");
  g_assert_cmpstr (goal_of (desk->document), ==, "7");
}

static void
test_save_as (Desk *desk, gconstpointer data)
{
  g_autoptr (GFile) other = sibling (desk->file, "other.jugs");
  g_autofree char *text = NULL;

  decant_filing_save_as (desk->filing);
  decant_filing_name (desk->filing, other);
  expect (desk, "ask-for-name saved");
  assert_holds (desk->file, SHEET);
  text = get_text (other);
  assert_contains (text, "goal=7");
  g_assert_true (g_file_equal (decant_document_file (desk->document), other));
}

static void
test_reopen (Desk *desk, gconstpointer data)
{
  decant_filing_open (desk->filing, desk->file, NULL);
  expect (desk, "ask-to-save");
  decant_filing_answer (desk->filing, DECANT_ANSWER_SAVE);
  expect (desk, "saved opened");
  g_assert_cmpstr (goal_of (desk->document), ==, "7");
  set_goal (desk->document, "6");
  decant_filing_save (desk->filing);
  expect (desk, "saved");
}

static void
test_outside_changes (Desk *desk, gconstpointer data)
{
  static const char *const theirs[] = { SHEET "[C]\ngoal: 6\n", SHEET "\n", "3 8 5 3 8 0 0 4", SHEET "# \xff",
                                        "" };

  for (guint i = 0; i < G_N_ELEMENTS (theirs); i++)
    {
      put_text (desk->file, theirs[i]);
      decant_filing_close (desk->filing);
      decant_filing_answer (desk->filing, DECANT_ANSWER_SAVE);
      expect (desk, "ask-to-save failed");
      assert_holds (desk->file, theirs[i]);
    }
  g_assert_true (g_file_delete (desk->file, NULL, NULL));
  decant_filing_save (desk->filing);
  expect (desk, "saved");
}

static void
test_during_a_save (Desk *desk, gconstpointer data)
{
  g_autofree char *text = NULL;

  decant_filing_save (desk->filing);
  set_goal (desk->document, "6");
  expect (desk, "saved");
  g_assert_true (decant_filing_is_unsaved (desk->filing));

  decant_filing_save (desk->filing);
  set_goal (desk->document, "5");
  decant_filing_save (desk->filing);
  decant_filing_close (desk->filing);
  expect (desk, "saved saved closed");
  text = get_text (desk->file);
  assert_contains (text, "goal=5");
}

static void
test_fault (Desk *desk, gconstpointer data)
{
  decant_document_step_history (desk->document, FALSE);
  decant_document_set_fault (desk->document, "no number", NULL);
  decant_filing_close (desk->filing);
  decant_filing_answer (desk->filing, DECANT_ANSWER_SAVE);
  expect (desk, "ask-to-save failed");
  set_goal (desk->document, "4");
  decant_filing_close (desk->filing);
  expect (desk, "closed");
}

/* Each expectation waits for the workers, so one that is stuck fails the test. */
static void
test_idle_pipe (Desk *desk, gconstpointer data)
{
  g_autoptr (GFile) unread = make_pipe ();
  g_autoptr (GFile) unwritten = make_pipe ();

  decant_filing_save_as (desk->filing);
  decant_filing_name (desk->filing, unread);
  decant_filing_close (desk->filing);
  decant_filing_close (desk->filing);
  decant_filing_answer (desk->filing, DECANT_ANSWER_DISCARD);
  expect (desk, "ask-for-name ask-to-save closed");

  decant_document_step_history (desk->document, FALSE);
  decant_filing_open (desk->filing, unwritten, NULL);
  decant_filing_close (desk->filing);
  expect (desk, "closed");
}

/* Leaves a copy behind, as a Decant that is killed does. */
static void
abandon (DecantDocument *document)
{
  g_autoptr (DecantRecovery) recovery = decant_recovery_new ();
  g_autoptr (GPtrArray) claimed = NULL;

  decant_recovery_follow (recovery, document);
  g_assert_true (decant_recovery_keep (recovery, NULL));
  claimed = decant_recovery_claim_all ();
  g_assert_cmpuint (claimed->len, ==, 0);
}

static DecantRecovery *
recover (DecantDocument *document)
{
  g_autoptr (GPtrArray) claimed = decant_recovery_claim_all ();

  g_assert_cmpuint (claimed->len, ==, 1);
  decant_recovery_follow (claimed->pdata[0], document);
  return g_object_ref (claimed->pdata[0]);
}

static void
assert_nothing_is_kept (void)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "decant", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  g_assert_null (g_dir_read_name (folder));
}

static void
test_recover_file (Desk *desk, gconstpointer data)
{
  G_GNUC_UNUSED g_autoptr (DecantRecovery) recovery = NULL;

  decant_document_choose (desk->document, 1);
  set_goal (desk->document, "6");
  decant_document_choose (desk->document, 0);
  abandon (desk->document);
  decant_document_start (desk->document, &(DecantSpec){ { "1" } });
  put_text (desk->file, SHEET "# theirs\n");

  recovery = recover (desk->document);
  g_assert_cmpuint (decant_document_index (desk->document), ==, 0);
  g_assert_cmpstr (goal_of (desk->document), ==, "7");
  decant_document_choose (desk->document, 1);
  g_assert_cmpstr (goal_of (desk->document), ==, "6");
  decant_filing_save (desk->filing);
  expect (desk, "failed");
  put_text (desk->file, SHEET);
  decant_filing_save (desk->filing);
  expect (desk, "saved");
  assert_nothing_is_kept ();
}

static void
test_recover_untitled (void)
{
  g_autoptr (DecantDocument) before = start_document ();
  g_autoptr (DecantDocument) after = start_document ();
  g_autoptr (DecantRecovery) recovery = NULL;

  set_goal (before, "6");
  abandon (before);
  recovery = recover (after);
  g_assert_cmpstr (goal_of (after), ==, "6");
  g_assert_null (decant_document_spec (after)->value[DECANT_KEY_TITLE]);
  g_assert_true (decant_document_has_new_work (after));
  decant_recovery_end (recovery);
  assert_nothing_is_kept ();
}

int
main (int argc, char **argv)
{
  g_autofree char *state = g_dir_make_tmp ("decant-test-XXXXXX", NULL);
  g_autofree char *kept = g_build_filename (state, "decant", NULL);
  int status = 0;

  g_setenv ("XDG_STATE_HOME", state, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/filing/answers", Desk, NULL, set_up, test_answers, tear_down);
  g_test_add ("/filing/save-as", Desk, NULL, set_up, test_save_as, tear_down);
  g_test_add ("/filing/reopen", Desk, NULL, set_up, test_reopen, tear_down);
  g_test_add ("/filing/outside-changes", Desk, NULL, set_up, test_outside_changes, tear_down);
  g_test_add ("/filing/during-a-save", Desk, NULL, set_up, test_during_a_save, tear_down);
  g_test_add ("/filing/fault", Desk, NULL, set_up, test_fault, tear_down);
  g_test_add ("/filing/idle-pipe", Desk, NULL, set_up, test_idle_pipe, tear_down);
  g_test_add ("/recovery/file", Desk, NULL, set_up, test_recover_file, tear_down);
  g_test_add_func ("/recovery/untitled", test_recover_untitled);
  status = g_test_run ();
  g_rmdir (kept);
  g_rmdir (state);
  return status;
}
