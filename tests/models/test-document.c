/* Editing, undoing and saving. */
#include "decant-document.h"
#include "decant-draft.h"
#include "files.h"
#include "puzzles.h"

#define WITH_GOAL(goal) (&(DecantSpec){ { "8,5,3", NULL, goal } })

static gboolean
save (DecantDocument *document, GFile *file, GError **error)
{
  g_autoptr (DecantSave) saving = decant_document_begin_save (document, file, NULL);

  if (!decant_save_write (saving, NULL, error))
    return FALSE;
  decant_document_finish_save (document, saving);
  return TRUE;
}

static void
assert_steps_to (DecantDocument *document, gboolean forward, const char *goal)
{
  g_assert_true (decant_document_can_step_history (document, forward));
  decant_document_step_history (document, forward);
  g_assert_cmpstr (decant_document_spec (document)->value[DECANT_KEY_GOAL], ==, goal);
}

static void
test_history (void)
{
  g_autoptr (DecantDocument) document = decant_document_new ();

  decant_document_start (document, WITH_GOAL ("1"));
  decant_document_edit (document, WITH_GOAL ("2"));
  assert_steps_to (document, FALSE, "1");
  decant_document_edit (document, WITH_GOAL ("3"));
  g_assert_false (decant_document_can_step_history (document, TRUE));
  assert_steps_to (document, FALSE, "1");
  g_assert_false (decant_document_can_step_history (document, FALSE));
  assert_steps_to (document, TRUE, "3");
}

static void
test_typing_is_undone_whole (void)
{
  g_autoptr (DecantDocument) document = decant_document_new ();

  decant_document_start (document, WITH_GOAL ("4"));
  for (const char *const *goal =
           (const char *const[]){ "1", "12", "125", "126", "1,2,3", "1,25,3", "1,25,30", "1,25,300", NULL };
       *goal != NULL; goal++)
    decant_document_edit (document, WITH_GOAL ((char *) *goal));
  assert_steps_to (document, FALSE, "1,25,3");
  assert_steps_to (document, FALSE, "1,2,3");
  assert_steps_to (document, FALSE, "126");
  assert_steps_to (document, FALSE, "125");
  decant_document_edit (document, WITH_GOAL ("1250"));
  assert_steps_to (document, FALSE, "125");
  assert_steps_to (document, FALSE, "4");
}

static void
test_untitled_comes_back (void)
{
  g_autoptr (GFile) file = make_file ("[A]\ncapacities=8,5,3\ngoal=4\n");
  g_autoptr (DecantDocument) document = decant_document_new ();

  decant_document_start (document, WITH_GOAL ("1"));
  decant_document_open (document, file, decant_worksheet_load (file, NULL, NULL));
  g_assert_false (decant_document_can_step_history (document, FALSE));

  decant_document_start (document, WITH_GOAL ("1"));
  decant_document_edit (document, WITH_GOAL ("2"));
  for (guint i = 0; i < 2; i++)
    decant_document_open (document, file, decant_worksheet_load (file, NULL, NULL));
  assert_steps_to (document, FALSE, "2");
  g_assert_null (decant_document_file (document));
  assert_steps_to (document, TRUE, "4");
  g_assert_true (decant_document_file (document) == file);

  decant_document_start (document, WITH_GOAL ("5"));
  assert_steps_to (document, FALSE, "2");
}

static void
test_document (void)
{
  g_autofree char *folder = make_folder ();
  g_autofree char *original = read_data ("data/version-1.jugs");
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "sheet.jugs", NULL);
  g_autoptr (DecantDocument) document = decant_document_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *saved = NULL;
  g_auto (GStrv) lines = g_strsplit (original, "\n", -1);

  decant_save_text (file, original, NULL);
  decant_document_open (document, file, decant_worksheet_load (file, NULL, NULL));
  decant_document_choose (document, 1);
  decant_document_edit (document, &(DecantSpec){ { "10,7,3", "10,0,0", "5,5,0", "pour" } });
  g_assert_false (decant_document_is_modified (document));
  decant_document_edit (document, &(DecantSpec){ { "12,7,5", NULL, "6" } });
  decant_document_step_history (document, FALSE);
  g_assert_false (decant_document_is_modified (document));
  decant_document_step_history (document, TRUE);
  g_assert_true (decant_document_is_modified (document));

  g_assert_true (save (document, file, NULL));
  g_assert_false (decant_document_is_modified (document));
  g_file_get_contents (g_file_peek_path (file), &saved, NULL, NULL);
  assert_contains (saved, "# Three jars\nCapacities = 12,7,5\nGOAL = 6\n");
  for (GStrv line = lines; *line != NULL; line++)
    if (strstr (*line, " = ") == NULL)
      assert_contains (saved, *line);

  decant_save_text (file, "[theirs]\ncapacities=1", NULL);
  g_assert_false (save (document, file, &error));
  assert_contains (error->message, "Another program");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/save", test_document);
  g_test_add_func ("/document/history", test_history);
  g_test_add_func ("/document/untitled-comes-back", test_untitled_comes_back);
  g_test_add_func ("/document/typing", test_typing_is_undone_whole);
  return g_test_run ();
}
