#include "decant-ledger-words.h"

#include <glib/gi18n.h>

#include "decant-narration.h"
#include "decant-print.h"

const char *
decant_ledger_heading (const DecantTree *tree, DecantLedgerColumn column)
{
  static const char *const in_turn[] = { N_ ("Step"), N_ ("Taken"), N_ ("New children"), N_ ("OPEN"),
                                         N_ ("CLOSED") };
  static const char *const recursive[] = { N_ ("Step"), N_ ("Entered"), N_ ("New children"),
                                           N_ ("Current path"), N_ ("Finished") };

  return _ ((decant_tree_has_stack (tree) ? recursive : in_turn)[column]);
}

const char *
decant_ledger_key (const DecantTree *tree)
{
  if (decant_tree_has_rounds (tree))
    return _ ("The path, deepest first, and the nodes finished in this round, as each node is entered.");
  if (decant_tree_deepens (tree))
    return _ ("The path, deepest first, and the finished nodes, as each node of the last round is entered.");
  if (decant_tree_has_stack (tree))
    return _ ("The path, deepest first, and the finished nodes, as each node is entered.");
  return _ ("The lists after each node is expanded. The first in OPEN is taken next.");
}

/* Without spaces, so that a list reads as states and not as numbers. */
static void
append_state (GString *text, const DecantTree *tree, DecantNode node)
{
  DecantState state = decant_tree_state (tree, node);
  char levels[DECANT_STATE_TEXT_SIZE];
  char *end = decant_write_state (decant_tree_puzzle (tree), levels, &state, ',');

  g_string_append_c (g_string_append_len (g_string_append_c (text, '('), levels, end - levels), ')');
}

static void
append_list (GString *text, const DecantTree *tree, const DecantLedgerRow *row, const DecantNodeList *list,
             guint per_line)
{
  for (guint i = 0; i < list->n_listed; i++)
    {
      g_autofree char *cost =
          list == &row->open ? decant_narrate_cost (tree, row->moment, list->nodes[i]) : NULL;

      if (i > 0)
        g_string_append (text, i % per_line == 0 ? "\n" : cost != NULL ? ",  " : " ");
      append_state (text, tree, list->nodes[i]);
      if (cost != NULL)
        g_string_append (g_string_append_c (text, ' '), cost);
    }
  if (list->count > list->n_listed)
    g_string_append_printf (g_string_append_c (text, per_line < list->n_listed ? '\n' : ' '),
                            _ ("and %'u more"), list->count - list->n_listed);
  if (list->count == 0)
    g_string_append (text, "–");
}

char *
decant_ledger_cell (const DecantTree *tree, const DecantLedgerRow *row, DecantLedgerColumn column,
                    guint per_line)
{
  const DecantNodeList *lists[] = { &row->children, &row->open, &row->closed };
  GString *text = g_string_new (NULL);

  if (column == DECANT_LEDGER_STEP)
    g_string_printf (text, "%" G_GUINT64_FORMAT, row->number);
  else if (column == DECANT_LEDGER_TAKEN)
    append_state (text, tree, row->moment.node);
  else
    append_list (text, tree, row, lists[column - DECANT_LEDGER_CHILDREN], per_line);

  /* Translators: after the start of a round of iterative deepening, its depth limit. */
  if (column == DECANT_LEDGER_TAKEN && row->moment.node == 0 && decant_tree_deepens (tree))
    g_string_append_printf (g_string_append_c (text, per_line == 1 ? '\n' : ' '), _ ("limit %'u"),
                            decant_moment_depth_limit (tree, row->moment));
  return g_string_free (text, FALSE);
}
