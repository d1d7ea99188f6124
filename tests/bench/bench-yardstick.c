/* Times decant-cli beside the yardstick, as whole processes, in turn; the best of three.
 * usage: bench-yardstick DECANT-CLI YARDSTICK ALGORITHM WORKLOADS… */
#include <json-glib/json-glib.h>
#include <math.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "puzzles.h"

#define TOO_SPARSE 4

typedef struct
{
  double seconds;
  double bytes;
  int status;
  char output[1024];
} Run;

static Run
run (const char *const *argv)
{
  gint64 began = g_get_monotonic_time ();
  struct rusage usage;
  Run result = { 0 };
  GPid child = 0;
  int output = -1;

  g_assert_true (g_spawn_async_with_pipes (NULL, (char **) argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                           &child, NULL, &output, NULL, NULL));
  g_assert_cmpint (wait4 (child, &result.status, 0, &usage), ==, child);
  result.seconds = (double) (g_get_monotonic_time () - began) / 1e6;
  result.bytes = (double) usage.ru_maxrss * 1024;
  result.status = WEXITSTATUS (result.status);
  g_assert_no_errno (read (output, result.output, sizeof result.output - 1));
  close (output);
  return result;
}

static double
check_same_answer (Run *theirs, const Run *ours)
{
  g_autoptr (JsonNode) answer = json_from_string (ours->output, NULL);
  gint64 states = json_object_get_int_member (json_node_get_object (answer), "states");
  g_autofree char *line =
      g_strdup_printf ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT, states,
                       json_object_get_int_member (json_node_get_object (answer), "depth"));

  /* Only the breadth-first yardstick tells the depth. */
  g_assert_cmpstr (strchr (theirs->output, ' ') != NULL ? line : g_strdelimit (line, " ", '\0'), ==,
                   g_strchomp (theirs->output));
  return (double) states;
}

static double
compare (const char *cli, const char *yardstick, const char *algorithm, GStrv row)
{
  const char *moves = g_str_equal (row[2], "tap") ? TAP : "pour";
  const char *limit = g_str_equal (row[3], "-") ? NULL : row[3];
  DecantPuzzle puzzle = make_puzzle (row[1], NULL, NULL, moves);
  g_autofree char *start = decant_state_to_text (&puzzle, &puzzle.start, ',');
  const char *our_argv[] = { cli,   "-a",     algorithm, "-c", row[1], "-m",
                             moves, "--show", "summary", "-f", "json", limit != NULL ? "--max-states" : NULL,
                             limit, NULL };
  const char *their_argv[] = {
    yardstick, g_str_equal (algorithm, "bfs") ? "bitmap" : algorithm, row[1], start, row[2], limit, NULL
  };
  Run theirs = { INFINITY };
  Run ours = { INFINITY };
  double states = 0;

  for (guint i = 0; i < 3; i++)
    {
      Run next = run (their_argv);

      if (next.status == TOO_SPARSE)
        {
          their_argv[1] = "hash";
          next = run (their_argv);
        }
      theirs = next.seconds < theirs.seconds ? next : theirs;
      next = run (our_argv);
      ours = next.seconds < ours.seconds ? next : ours;
    }
  states = check_same_answer (&theirs, &ours);
  g_print ("| %s | %.0f | %.3f | %.3f | %.1f | %.1f | %.1f |\n", row[0], states, theirs.seconds, ours.seconds,
           theirs.seconds / ours.seconds, theirs.bytes / states, ours.bytes / states);
  return theirs.seconds / ours.seconds;
}

int
main (int argc, char **argv)
{
  for (int file = 4; file < argc; file++)
    {
      g_autofree char *text = NULL;
      g_auto (GStrv) lines = NULL;
      double logarithms = 0;

      g_assert_true (g_file_get_contents (argv[file], &text, NULL, NULL));
      lines = g_strsplit (g_strchomp (text), "\n", -1);
      g_print ("| workload | states | yardstick, s | Decant, s | ratio | yardstick, bytes a state | Decant, "
               "bytes a state |\n");
      for (GStrv line = lines + 1; *line != NULL; line++)
        {
          g_auto (GStrv) row = g_strsplit (*line, "\t", -1);

          logarithms += log (compare (argv[1], argv[2], argv[3], row));
        }
      g_print ("Geometric mean: %.1f\n\n", exp (logarithms / (g_strv_length (lines) - 1)));
    }
  return 0;
}
