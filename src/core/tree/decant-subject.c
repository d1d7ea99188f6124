#include "decant-subject.h"

#define LONGEST_TRAIL 200

DecantNode
decant_subject_focus (const DecantSubject *subject)
{
  const DecantCensus *census = subject->census;
  const DecantPath *solution = subject->solution;
  DecantMoment moment = decant_census_moment (census);
  gboolean is_replay = !decant_moment_equal (moment, decant_replay_end (decant_census_tree (census)));
  DecantNode selected = subject->selected;

  /* The timeline selects each child as it is found, and the view should not bob with that. */
  if (selected < decant_census_count (census))
    return is_replay && selected != 0 && decant_census_parent (census, selected) == moment.node
                   && !decant_replay_was_taken (decant_census_tree (census), moment, selected)
               ? moment.node
               : selected;
  if (solution == NULL)
    return is_replay ? moment.node : decant_tree_result (decant_census_tree (census))->loop.again;
  return solution->nodes[solution->n_moves - (solution->nodes[solution->n_moves] == DECANT_NO_NODE)];
}

gboolean
decant_subject_solves_by (const DecantSubject *subject, DecantNode node)
{
  return subject->solution != NULL
         && decant_path_passes (subject->solution, node, decant_census_depth (subject->census, node));
}

DecantNode
decant_subject_retrace (const DecantSubject *subject, DecantNode node)
{
  DecantNode child = subject->trail;

  for (guint i = 0; i < LONGEST_TRAIL && child != 0 && child < decant_census_count (subject->census); i++)
    {
      if (decant_census_parent (subject->census, child) == node)
        return child;
      child = decant_census_parent (subject->census, child);
    }
  return DECANT_NO_NODE;
}

DecantNode
decant_subject_descend (const DecantSubject *subject, DecantNode node)
{
  guint32 depth = decant_census_depth (subject->census, node);
  DecantNode children[DECANT_MAX_MOVES];
  DecantNode heaviest = DECANT_NO_NODE;
  guint32 most = 0;

  if (decant_path_passes (subject->solution, node, depth) && depth < subject->solution->n_moves)
    return subject->solution->nodes[depth + 1];
  if (decant_subject_retrace (subject, node) != DECANT_NO_NODE)
    return decant_subject_retrace (subject, node);
  for (guint i = decant_census_children (subject->census, node, children); i-- > 0;)
    {
      guint32 below = decant_census_below (subject->census, children[i]);

      heaviest = below >= most ? children[i] : heaviest;
      most = MAX (most, below);
    }
  return heaviest;
}

DecantNode
decant_subject_ascend (const DecantSubject *subject, DecantNode node)
{
  return node != 0 && decant_subject_solves_by (subject, node)
             ? subject->solution->nodes[decant_census_depth (subject->census, node) - 1]
             : decant_census_parent (subject->census, node);
}
