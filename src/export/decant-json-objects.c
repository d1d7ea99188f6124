#include "decant-json-objects.h"

#include "decant-costs.h"
#include "decant-escape.h"
#include "decant-spec.h"

void
decant_json_set_number_if (JsonObject *object, const char *name, gboolean is_known, guint64 number)
{
  if (is_known)
    json_object_set_int_member (object, name, (gint64) number);
  else
    json_object_set_null_member (object, name);
}

void
decant_json_open_object (DecantWriter *writer, JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *raw = json_to_string (node, FALSE);
  g_autofree char *text = decant_escape_json (raw);

  decant_writer_write (writer, text, strlen (text) - 1);
}

void
decant_json_set_limit (JsonObject *object, const char *name, DecantCut cut)
{
  if (cut != DECANT_CUT_NONE)
    json_object_set_string_member (object, name, decant_cut_ids[cut]);
}

JsonObject *
decant_json_describe_result (const DecantResult *result, guint32 n_nodes, const DecantAlgorithm *algorithm)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "status", decant_outcome_ids[result->outcome]);
  decant_json_set_number_if (object, "moves", result->outcome == DECANT_SOLVED, result->moves);
  json_object_set_int_member (object, "states", n_nodes);
  json_object_set_int_member (object, "depth", result->depth);
  json_object_set_string_member (object, "algorithm", algorithm->id);
  json_object_set_int_member (object, "generated", (gint64) result->generated);
  json_object_set_int_member (object, "expanded", (gint64) result->expanded);
  json_object_set_int_member (object, "largest_frontier", result->largest_frontier);
  decant_json_set_limit (object, "limit", result->cut);
  return object;
}

/* JSON-GLib would write a decimal through a double. */
void
decant_json_open_result (DecantWriter *writer, JsonObject *object, const DecantPuzzle *puzzle,
                         const DecantResult *result)
{
  gboolean is_solved = result->outcome == DECANT_SOLVED;

  decant_json_open_object (writer, object);
  decant_writer_printf (writer, ",\"moved\":%s", is_solved ? DECANT_AMOUNT (puzzle, result->moved) : "null");
  if (puzzle->has_costs)
    decant_writer_printf (writer, ",\"cost\":%s", is_solved ? DECANT_COST (puzzle, result->cost) : "null");
}

void
decant_json_add_puzzle (JsonObject *object, const char *title, const DecantPuzzle *puzzle)
{
  g_autoptr (DecantSpec) spec = decant_spec_new_for (puzzle, &(DecantOptions){ 0 });
  JsonObject *parts = json_object_new ();

  for (guint key = 0; key < DECANT_N_PUZZLE_KEYS; key++)
    if (spec->value[key] != NULL)
      json_object_set_string_member (parts, decant_key_table[key].name, spec->value[key]);
  if (title != NULL)
    json_object_set_string_member (object, "title", title);
  json_object_set_object_member (object, "puzzle", parts);
}
