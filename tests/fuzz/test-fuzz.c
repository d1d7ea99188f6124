/* A short seeded run of the fuzz target. */
#include "parsers.h"
#include "puzzles.h"

static void
test_mutations (void)
{
  static const char *const pieces[] = {
    "0",        "8",      "1000000000", "18446744073709551616",
    ",",        ";",      " ",          "\n",
    "\r",       "[",      "]",          "(",
    ")",        "=",      "#",          "-",
    "->",       "<-",     "x",          "_",
    ".",        ":",      "\\",         "%s",
    "total",    "none",   "pour",       "fill",
    "empty",    "M",      "[a]\n",      "capacities=",
    "goal=",    "title=", "version=",   "[zh_CN]",
    "８",       "、",     "×",          "\xff",
    "\xe3\x80",
  };
  g_autofree char *file = read_data ("data/version-1.jugs");
  const char *seeds[] = { "",
                          "8,5,3",
                          "_,4,_",
                          "fill2,2-1,empty",
                          "3 8 5 3 8 0 0 4",
                          "8 0 0 -> 3 5 0",
                          "512M",
                          "0.3 | _,1.25,inf",
                          "any:4,1",
                          "fill=amount, 1-2=7",
                          "Big jar → 小杯",
                          file };
  g_autoptr (GRand) random = g_rand_new_with_seed (9);

  for (guint i = 0; i < 3000; i++)
    {
      g_autoptr (GString) text = g_string_new (seeds[i % G_N_ELEMENTS (seeds)]);

      for (gint edits = g_rand_int_range (random, 1, 5); edits > 0; edits--)
        {
          gssize at = g_rand_int_range (random, 0, (gint32) text->len + 1);
          gssize cut = g_rand_int_range (random, 0, 3);

          g_string_erase (text, at, MIN (cut, (gssize) text->len - at));
          g_string_insert (text, at, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
        }
      LLVMFuzzerTestOneInput ((const uint8_t *) text->str, text->len);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fuzz/mutations", test_mutations);
  return g_test_run ();
}
