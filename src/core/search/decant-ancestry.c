#include "decant-ancestry.h"

typedef struct
{
  DecantNode node;
  guint32 hash;
  guint32 next; /* in its bucket */
} Step;

void
decant_ancestry_clear (DecantAncestry *ancestry)
{
  decant_buffer_clear (&ancestry->steps);
  decant_buffer_clear (&ancestry->buckets);
  *ancestry = (DecantAncestry){ 0 };
}

static Step *
step_at (const DecantAncestry *ancestry, guint32 depth)
{
  return (Step *) ancestry->steps.data + depth;
}

static guint32 *
bucket_of (const DecantAncestry *ancestry, guint32 hash)
{
  return (guint32 *) ancestry->buckets.data + ((guint64) hash * ancestry->n_buckets >> 32);
}

static void
shorten (DecantAncestry *ancestry, guint32 length)
{
  while (ancestry->length > length)
    {
      const Step *step = step_at (ancestry, --ancestry->length);

      *bucket_of (ancestry, step->hash) = step->next;
    }
}

gboolean
decant_ancestry_move (DecantAncestry *ancestry, const DecantTree *tree, DecantNode node, DecantBudget *budget)
{
  guint32 length = decant_tree_link (tree, node)->depth + 1;
  guint32 shared = length;

  if (length > ancestry->n_buckets)
    {
      shorten (ancestry, 0);
      if (!decant_buffer_reserve (&ancestry->steps, sizeof (Step) * 2 * length, budget)
          || !decant_buffer_reserve (&ancestry->buckets, sizeof (guint32) * 2 * length, budget))
        return FALSE;
      ancestry->n_buckets = 2 * length;
    }

  for (; shared > 0 && (shared > ancestry->length || step_at (ancestry, shared - 1)->node != node); shared--)
    {
      step_at (ancestry, shared - 1)->node = node;
      node = decant_tree_linked_parent (tree, node);
    }
  shorten (ancestry, shared);
  while (ancestry->length < length)
    {
      Step *step = step_at (ancestry, ancestry->length);
      DecantPacked key;

      decant_keys_copy (&tree->keys, step->node, 1, key.word);
      step->hash = decant_table_hash (key.word, tree->keys.packing.n_words);
      step->next = *bucket_of (ancestry, step->hash);
      *bucket_of (ancestry, step->hash) = ++ancestry->length;
    }
  return TRUE;
}

DecantNode
decant_ancestry_find (const DecantAncestry *ancestry, const DecantTree *tree, const DecantPacked *key)
{
  guint32 hash = decant_table_hash (key->word, tree->keys.packing.n_words);

  for (guint32 at = *bucket_of (ancestry, hash); at != 0; at = step_at (ancestry, at - 1)->next)
    if (decant_keys_match (&tree->keys, step_at (ancestry, at - 1)->node, key->word))
      return step_at (ancestry, at - 1)->node;
  return DECANT_NO_NODE;
}
