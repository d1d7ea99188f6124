#include "decant-json-marks.h"

#include "decant-json-objects.h"

static void
open_check (DecantWriter *writer, const char *name, const DecantCheck *check)
{
  g_autoptr (JsonObject) object = json_object_new ();

  if (name != NULL)
    json_object_set_string_member (object, "name", name);
  json_object_set_string_member (object, "mark", decant_mark_id (check->mark));
  decant_json_set_number_if (object, "place", check->place > 0, check->place);
  json_object_set_string_member (object, "message", check->message);
  decant_json_set_number_if (object, "line", check->line > 0, check->line);
  decant_json_open_object (writer, object);
}

void
decant_json_write_check (DecantWriter *writer, const DecantPuzzle *puzzle, const DecantCheck *check)
{
  open_check (writer, NULL, check);
  for (guint i = 0; i < check->read->len; i++)
    {
      char *at = stpcpy (decant_writer_begin (writer), i == 0 ? ",\"read\":[[" : ",[");

      decant_writer_end (
          writer, DECANT_LITERAL (decant_write_state (
                                      puzzle, at, &g_array_index (check->read, DecantWritten, i).state, ','),
                                  "]"));
    }
  decant_writer_put (writer, "]}\n");
}

void
decant_json_write_marks (DecantWriter *writer, const GArray *marks)
{
  for (guint i = 0; i < marks->len; i++)
    {
      open_check (writer, g_array_index (marks, DecantMarked, i).name,
                  g_array_index (marks, DecantMarked, i).check);
      decant_writer_put (writer, "}\n");
    }
}
