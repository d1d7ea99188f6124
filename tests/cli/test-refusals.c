/* An option works or is refused by name, a partial result says what cut it, and one limit bounds the memory.
 */
#include "commands.h"

#define ANALYSED "$CLI -c 1000000,999999,1 -g 7 --max-memory 16M --show analysis "
#define NO_FONTS "echo '<fontconfig/>' > fonts.conf; FONTCONFIG_FILE=$PWD/fonts.conf "

static const Case cases[] = {
  { "memory-for-pixels",
    "$CLI -c 24,13,11,5 -g 8,8,8,0 --max-memory 1M -f png 2>&1",
    3,
    { "Drawing the picture would pass the memory limit" } },
  { "memory-for-graph",
    "$CLI -c 200,67,59,47,37 -g 133 --max-memory 1M --graph -f dot 2>&1",
    3,
    { "Finding the state graph would pass the memory limit" } },
  { "tap", "$CLI -c 3,5 -g 4 --tap 2>&1", 2, { "--tap goes with --generate", "--moves pour,fill,empty" } },
  { "unique", POISSON "--unique 2>&1", 2, { "--unique goes with --generate" } },
  { "check-as", POISSON "--check-as order 2>&1", 2, { "--check-as goes with --check" } },
  { "depth", POISSON "--depth 2 2>&1", 2, { "--depth needs a picture format" } },
  { "from-start", POISSON "--from 1 2>&1", 2, { "--from needs a picture format" } },
  { "depth-of-map", POISSON "--map --depth 2 -f svg 2>&1", 2, { "--depth has no effect with --map" } },
  { "size-of-text", POISSON "--size 800x600 2>&1", 2, { "--size needs a picture format" } },
  { "size-of-dot", POISSON "--size 800x600 -f dot 2>&1", 2, { "--size and --focus need SVG" } },
  { "size-of-graph",
    POISSON "--size 800x600 --graph -f svg 2>&1",
    2,
    { "--size has no effect with --graph" } },
  { "size-without-height", POISSON "--size 800 -f svg 2>&1", 2, { "--size", "such as 1280x720" } },
  { "size-too-large", POISSON "--size 99999x600 -f svg 2>&1", 2, { "--size", "8192" } },
  { "size-too-small", HUGE "--max-states 99 --size 200x200 -f svg 2>&1", 2, { "too small" } },
  { "depth-of-focus",
    POISSON "--focus 2 --depth 2 -f svg 2>&1",
    2,
    { "--depth has no effect with --size or --focus" } },
  { "focus-past-the-end", POISSON "--focus 14 -f svg 2>&1", 2, { "There is no node 14; the last is 13" } },
  { "direction", POISSON "--direction up -f svg 2>&1", 2, { "--direction", "right" } },
  { "graph-and-map", POISSON "--graph --map -f svg 2>&1", 2, { "--graph has no effect with --map" } },
  { "graph-as-tikz", POISSON "--graph -f tikz 2>&1", 2, { "cannot hold the state graph" } },
  { "large-graph", "$CLI -c 24,13,11,5 --graph -f svg 2>&1", 2, { "It fits to depth 3" } },
  { "seen-of-ucs", POISSON "-a ucs --seen path 2>&1", 2, { "--seen path is not for ucs" } },
  { "seen", POISSON "--seen some 2>&1", 2, { "Seen states", "path" } },
  { "max-depth", POISSON "--max-depth -1 2>&1", 2, { "Depth limit" } },
  { "max-depth-of-solution",
    POISSON "--max-depth 3 --check '8 0 0' 2>&1",
    2,
    { "--max-depth has no effect with --check" } },
  { "trace-as-picture", POISSON "--show trace -o x.pdf 2>&1", 2, { "--show has no effect on a picture" } },
  { "solutions-as-picture", POISSON "--solutions 2 -f dot 2>&1", 2, { "--solutions has no effect" } },
  { "solutions-without-goal", "$CLI -c 8,5,3 --solutions 2 2>&1", 2, { "--solutions goes with --goal" } },
  { "jug-without-analysis", POISSON "--jug 2 2>&1", 2, { "--jug goes with --show analysis" } },
  { "generate-picture", "$CLI --generate 2 -o g.svg 2>&1; ls -A | wc -l", 0, { "--output names", "\n0\n" } },
  { "generate-format", "$CLI --generate 2 -f json 2>&1", 2, { "--format has no effect with --generate" } },
  { "compare-algorithm", POISSON "--compare -a dfs 2>&1", 2, { "--algorithm has no effect with --compare" } },
  { "check-show", POISSON "--check 800 --show order 2>&1", 2, { "--show has no effect with --check" } },
  { "goal-test", POISSON "-a ucs --goal-test generate 2>&1", 2, { "--goal-test has no effect with ucs" } },
  { "before-searching",
    "timeout 20 " HUGE "-a iddfs --show trace,steps -f csv 2>&1",
    2,
    { "CSV holds one table" } },

  { "nearest",
    "$CLI -c 999998,1000000 -g 500001 --show summary -m " TAP,
    1,
    { "can be reached: 500000  500002\n", "proof needs no more" } },
  { "nearest-by-size", HUGE "-g 2000000 --show summary", 1, { "can be reached: 1000003\n" } },
  { "nearest-unknown",
    "$CLI -c 8,6,2 -g 3 --max-states 2",
    1,
    { "nearest goals are not known", "Stopped at the state limit, so the tree ends there" } },
  { "nearest-unknown-json",
    "$CLI -c 8,6,2 -g 3 --max-states 2 -f json",
    1,
    { "\"nearest\":[],\"nearest_limit\":\"states\"" } },
  { "partial-amounts",
    ANALYSED "| head -n 12",
    0,
    { "Stopped at the memory limit, so this is a partial result" } },
  { "partial-amounts-csv",
    ANALYSED "-f csv > a; s=$?; grep partial-amounts a | sed 9q | wc -l; exit $s",
    3,
    { "9\n" } },
  { "cut-csv", POISSON "--max-states 3 -f csv --show steps", 3, { "\n1,cut,,,,,,states\n" } },
  { "partial-json",
    POISSON "--max-states 14 --show analysis -f json",
    3,
    { "\"partial\":true,\"limit\":\"states\"" } },
  { "partial-map",
    POISSON "--max-states 14 --map -o m.pdf; s=$?; pdftotext m.pdf -; exit $s",
    3,
    { "state limit" } },
  { "uncounted",
    POISSON "-a dfs --max-states 10 --show analysis",
    3,
    { "Stopped at the state limit, so the shortest solutions were not counted" } },
  { "unlisted",
    POISSON "-a dfs --max-states 10 --solutions 1 2>&1",
    3,
    { "state limit, so the shortest solutions cannot be listed" } },
  { "too-large-to-lay-out",
    "timeout 30 $CLI -c 4000,1801,1303,907 --max-memory 70M -f dot --duplicates 2>&1",
    2,
    { "limits on nodes and memory. It fits to depth" } },
  { "small-part-of-a-full-tree",
    HUGE "--max-memory 16M -f dot --duplicates --depth 1 | grep -c label=..[0-9]→",
    0,
    { "5\n" } },

  { "illegal-work",
    "timeout 20 " HUGE "-a iddfs --check-as order --check '1000003 0 0 0 0 0 -> 1 1 1 1 1 1'",
    1,
    { "State 2", "not among the first" } },
  { "illegal-solution",
    "timeout 20 " HUGE "--max-memory 1 --check '1000003 0 0 0 0 0 -> 1 1 1 1 1 1'",
    1,
    { "more than one move" } },
  { "cut-order",
    POISSON "--max-states 3 --check-as order --check '800 350 503' -f json",
    3,
    { "\"mark\":\"unknown\"", "state limit" } },
  { "cut-solution",
    POISSON "--max-states 3 --check '800 350 323 620 602 152 143'",
    3,
    { "legal solution", "state limit" } },

  { "control-in-json",
    "printf '[a]\\ntitle=x\\001\\037y\\ncapacities=2' | $CLI -f json | python3 -m json.tool",
    0,
    { "x\\u0001\\u001fy" } },
  { "control-in-text", "printf '[a]\\ntitle=x\\033y\\ncapacities=2' | $CLI", 0, { "x y\n" } },

  { "dot-without-fonts", NO_FONTS POISSON "-f dot | grep -c ' -> '", 0, { "12\n" } },
  { "picture-without-fonts", NO_FONTS POISSON "-f svg 2>&1", 2, { "needs a font" } },
  { "map-without-fonts", NO_FONTS POISSON "--map -o m.png 2>&1", 2, { "needs a font" } },
};

/* The program itself, and the buffers that it writes through, are outside the limit. */
static void
test_peak_memory (gconstpointer options)
{
  static const guint64 limit = 48 << 10;
  static const guint64 program = 16 << 10;
  g_autofree char *command =
      g_strdup_printf ("python3 -c 'import os, resource, sys; os.system(sys.argv[1]); "
                       "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)' "
                       "\"$CLI %s --max-memory %uK >/dev/null 2>&1\"",
                       (const char *) options, (guint) limit);
  g_autofree char *peak = IS_SANITIZED ? NULL : run_command (command, 0);

  if (peak == NULL)
    g_test_skip ("sanitizers take memory of their own");
  else
    g_assert_cmpuint (g_ascii_strtoull (peak, NULL, 10) - limit / 2, <=, limit / 2 + program);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_cases ("refusals", cases, G_N_ELEMENTS (cases));
  g_test_add_data_func ("/memory/analysis", "-c 5000000,4999999,1 -g 900000 -a dfs --show analysis",
                        test_peak_memory);
  g_test_add_data_func ("/memory/layout", "-c 2400,1081,783,545 -f dot --depth 45", test_peak_memory);
  g_test_add_data_func ("/memory/compare", "-c 1000003,400009,310019,230003,170003 --compare",
                        test_peak_memory);
  return g_test_run ();
}
