#include "decant-json-comparison.h"

#include "decant-comparison-words.h"
#include "decant-json-objects.h"

static JsonObject *
describe_orders (const DecantOrderTrials *orders, const DecantResult *breadth)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "orders", decant_order_trials_count_tried (orders));
  json_object_set_int_member (object, "looping", orders->n_loops);
  json_object_set_int_member (object, "stopped", orders->n_stopped);
  json_object_set_boolean_member (object, "sampled", orders->is_sample);
  decant_json_set_number_if (object, "least_moves", orders->count > 0, orders->moves[0]);
  decant_json_set_number_if (object, "most_moves", orders->count > 0,
                             orders->moves[MAX (orders->count, 1) - 1]);
  decant_json_set_number_if (object, "shortest", breadth->outcome == DECANT_SOLVED,
                             decant_order_trials_count_up_to (orders, breadth->moves));
  return object;
}

void
decant_json_write_comparison (DecantWriter *writer, const char *title, const DecantComparison *comparison)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *explanation = decant_narrate_comparison (comparison);

  json_object_set_object_member (
      object, "dfs_move_orders",
      describe_orders (&comparison->orders, &decant_comparison_trial (comparison, DECANT_BFS)->result));
  json_object_set_string_member (object, "explanation", explanation);
  decant_json_add_puzzle (object, title, &comparison->puzzle);
  decant_json_open_object (writer, object);
  for (guint i = 0; i < decant_n_algorithms; i++)
    {
      const DecantTrial *trial = &comparison->trials[i];
      g_autoptr (JsonObject) row =
          decant_json_describe_result (&trial->result, trial->n_nodes, &decant_algorithms[i]);

      json_object_set_double_member (row, "seconds", trial->seconds);
      json_object_set_boolean_member (row, "derived", trial->is_derived);
      json_object_set_boolean_member (row, "loops", trial->result.loop.again != 0);
      json_object_set_boolean_member (row, "ignores_seen",
                                      decant_comparison_is_exception (comparison, &decant_algorithms[i]));
      decant_writer_put (writer, i == 0 ? ",\"algorithms\":[" : "},");
      decant_json_open_result (writer, row, &comparison->puzzle, &trial->result);
    }
  decant_writer_put (writer, "}]}\n");
}
