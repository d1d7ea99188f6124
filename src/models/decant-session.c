#include "decant-session.h"

#include "decant-algorithms.h"
#include "decant-error.h"
#include "decant-narration.h"
#include "decant-words.h"
#include "decant-work.h"

/* A longer way is traced in a worker. */
#define SHORT_WAY 50000

struct _DecantSession
{
  GObject parent_instance;
  DecantCurrent current;
  gint64 began;
  gboolean is_turning_forward;
  gboolean is_off_solution; /* the selection is, so it has a way of its own if memory allows */
  DecantWork *search;
  DecantWork *tracing;
  DecantWork *counting;
  DecantWork *turning;
  DecantWork *nearing;
};

G_DEFINE_FINAL_TYPE (DecantSession, decant_session, G_TYPE_OBJECT)

enum
{
  CHANGED,
  PROGRESS,
  MOMENT_CHANGED,
  SELECTION_CHANGED,
  SOLUTIONS_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* What the smaller pieces of work need of the current. */
typedef struct
{
  DecantTree *tree;
  DecantNode node;
  DecantMoment moment;
  DecantSolutions *solutions;
  DecantPath *path;
  gboolean forward;
} Request;

static void
emit (DecantSession *self, guint signal)
{
  g_signal_emit (self, signals[signal], 0);
}

static void
forget_way (DecantSession *self)
{
  decant_work_abandon (&self->tracing);
  g_clear_pointer (&self->current.way, decant_path_unref);
  self->is_off_solution = FALSE;
}

static void
forget_result (DecantSession *self)
{
  DecantCurrent *current = &self->current;

  decant_work_abandon (&self->search);
  forget_way (self);
  decant_work_abandon (&self->counting);
  decant_work_abandon (&self->turning);
  decant_work_abandon (&self->nearing);
  g_clear_pointer (&current->fault, g_free);
  g_clear_pointer (&current->progress, g_free);
  g_clear_pointer (&current->tree, decant_tree_unref);
  g_clear_pointer (&current->solution, decant_path_unref);
  g_clear_pointer (&current->solutions, decant_solutions_unref);
  *current = (DecantCurrent){
    .puzzle = current->puzzle, .options = current->options, .solution_number = 1, .selected = DECANT_NO_NODE
  };
}

static void
set_status (DecantSession *self, DecantStatus status)
{
  self->current.status = status;
  emit (self, CHANGED);
  emit (self, SELECTION_CHANGED);
}

static gpointer
run_nearing (gpointer tree, DecantJob *job, GError **error)
{
  DecantNearest nearest = decant_nearest_find (tree, job);

  return g_memdup2 (&nearest, sizeof nearest);
}

static void
on_neared (gpointer owner, gpointer result, const GError *error)
{
  g_autofree DecantNearest *nearest = result;

  DECANT_SESSION (owner)->current.nearest = *nearest;
  emit (owner, SOLUTIONS_CHANGED);
}

static void
on_searched (gpointer owner, gpointer result, const GError *error)
{
  static const DecantWorkKind nearing = { run_nearing, on_neared, (GDestroyNotify) decant_tree_unref,
                                          g_free };
  DecantSession *self = owner;
  DecantCurrent *current = &self->current;
  g_autofree DecantSolved *answer = result;

  if (answer == NULL)
    {
      set_status (self, DECANT_STATUS_WAITING);
      return;
    }
  g_clear_pointer (&current->progress, g_free);
  current->tree = answer->tree;
  current->puzzle = *decant_tree_puzzle (answer->tree);
  current->solution = answer->solution;
  current->moment = decant_replay_end (current->tree);
  current->found = decant_tree_count (current->tree);
  set_status (self, DECANT_STATUS_DONE);
  if (decant_tree_result (current->tree)->outcome == DECANT_UNSOLVABLE)
    decant_work_start (&self->nearing, &nearing, decant_tree_ref (current->tree), self);
  if (current->found <= DECANT_INSTANT_STATES)
    decant_session_count_solutions (self);
}

static void
on_progress (gpointer owner, DecantJob *job)
{
  DecantSession *self = owner;

  g_free (self->current.progress);
  self->current.progress = decant_narrate_progress (job, g_get_monotonic_time () - self->began);
  emit (self, self->current.is_counting ? SOLUTIONS_CHANGED : PROGRESS);
}

static void
start_search (DecantSession *self, gboolean is_trial)
{
  static const DecantWorkKind kind = { decant_solving_run, on_searched, g_free, decant_solved_free,
                                       on_progress };
  DecantSolving solving = { self->current.puzzle, self->current.options, is_trial };

  self->began = g_get_monotonic_time ();
  decant_work_start (&self->search, &kind, g_memdup2 (&solving, sizeof solving), self);
  set_status (self, is_trial ? DECANT_STATUS_TRYING : DECANT_STATUS_SEARCHING);
}

void
decant_session_set_puzzle (DecantSession *self, const DecantPuzzle *puzzle, const DecantOptions *options)
{
  forget_result (self);
  self->current.puzzle = *puzzle;
  self->current.options = *options;
  start_search (self, TRUE);
}

void
decant_session_set_fault (DecantSession *self, const char *fault)
{
  forget_result (self);
  self->current.fault = g_strdup (fault);
  set_status (self, DECANT_STATUS_INVALID);
}

void
decant_session_solve (DecantSession *self)
{
  if (self->current.status == DECANT_STATUS_INVALID || self->current.status == DECANT_STATUS_SEARCHING)
    return;
  forget_result (self);
  start_search (self, FALSE);
}

void
decant_session_stop (DecantSession *self)
{
  decant_work_stop (self->search);
  decant_work_stop (self->counting);
}

static Request *
new_request (const DecantCurrent *current, gboolean forward)
{
  Request request = { decant_tree_ref (current->tree), current->selected, current->moment,
                      .forward = forward };

  request.solutions = current->solutions != NULL ? decant_solutions_ref (current->solutions) : NULL;
  request.path = current->solution != NULL ? decant_path_ref (current->solution) : NULL;
  return g_memdup2 (&request, sizeof request);
}

static void
free_request (gpointer data)
{
  Request *request = data;

  decant_tree_unref (request->tree);
  g_clear_pointer (&request->solutions, decant_solutions_unref);
  g_clear_pointer (&request->path, decant_path_unref);
  g_free (request);
}

static gpointer
run_tracing (gpointer input, DecantJob *job, GError **error)
{
  const Request *request = input;

  return decant_job_is_cancelled (job) ? NULL
                                       : decant_path_new_at (request->tree, request->moment, request->node);
}

static void
on_traced (gpointer owner, gpointer result, const GError *error)
{
  DecantSession *self = owner;

  self->current.way = result;
  emit (self, SELECTION_CHANGED);
}

static void
move_to (DecantSession *self, DecantMoment moment)
{
  if (decant_moment_equal (moment, self->current.moment))
    return;
  self->current.moment = moment;
  self->current.found = decant_replay_found (self->current.tree, moment);
  emit (self, MOMENT_CHANGED);
}

void
decant_session_select (DecantSession *self, DecantNode node)
{
  static const DecantWorkKind kind = { run_tracing, on_traced, free_request,
                                       (GDestroyNotify) decant_path_unref };
  DecantCurrent *current = &self->current;

  if (node >= current->found)
    move_to (self, decant_replay_end (current->tree));
  forget_way (self);
  current->selected = node;
  current->cursor =
      node == 0
          ? 0
          : decant_tree_depth (current->tree, decant_replay_parent (current->tree, current->moment, node))
                + 1;

  /* During a replay the solution is not known yet. */
  self->is_off_solution =
      decant_current_is_replaying (current) || !decant_path_passes (current->solution, node, current->cursor);
  if (self->is_off_solution)
    {
      if (current->cursor <= SHORT_WAY)
        current->way = decant_path_new_at (current->tree, current->moment, node);
      else
        decant_work_start (&self->tracing, &kind, new_request (current, FALSE), self);
    }
  emit (self, SELECTION_CHANGED);
}

const DecantPath *
decant_session_shown_path (DecantSession *self)
{
  return self->is_off_solution ? self->current.way : self->current.solution;
}

void
decant_session_set_cursor (DecantSession *self, guint32 cursor)
{
  const DecantPath *path = decant_session_shown_path (self);

  if (path == NULL)
    return;
  self->current.cursor = MIN (cursor, path->n_steps);
  self->current.selected = path->nodes[MIN (self->current.cursor, path->n_moves)];
  emit (self, SELECTION_CHANGED);
}

void
decant_session_show_solution (DecantSession *self)
{
  if (self->current.solution == NULL)
    return;
  move_to (self, decant_replay_end (self->current.tree));
  forget_way (self);
  decant_session_set_cursor (self, G_MAXUINT32);
}

void
decant_session_set_moment (DecantSession *self, DecantMoment moment)
{
  move_to (self, moment);
  decant_session_select (self, decant_replay_subject (self->current.tree, moment));
}

static gpointer
run_counting (gpointer input, DecantJob *job, GError **error)
{
  DecantSolutions *solutions = decant_solutions_new (((Request *) input)->tree, job);

  if (solutions == NULL && !decant_job_is_cancelled (job))
    decant_refuse (error, "%s", decant_words_cut (DECANT_CUT_MEMORY));
  return solutions;
}

static void
on_counted (gpointer owner, gpointer result, const GError *error)
{
  DecantSession *self = owner;

  self->current.solutions = result;
  self->current.is_counting = FALSE;
  g_free (self->current.progress);
  self->current.progress = error != NULL ? g_strdup (error->message) : NULL;
  emit (self, SOLUTIONS_CHANGED);
}

void
decant_session_count_solutions (DecantSession *self)
{
  static const DecantWorkKind kind = { run_counting, on_counted, free_request,
                                       (GDestroyNotify) decant_solutions_unref, on_progress };

  if (self->current.solution == NULL || self->current.solutions != NULL
      || decant_options_algorithm (&self->current.options) != DECANT_BFS
      || decant_tree_has_repeats (self->current.tree))
    return;
  decant_work_start (&self->counting, &kind, new_request (&self->current, FALSE), self);
  self->current.is_counting = TRUE;
  emit (self, SOLUTIONS_CHANGED);
}

static gpointer
run_turning (gpointer input, DecantJob *job, GError **error)
{
  const Request *request = input;

  return decant_solutions_neighbour (request->solutions, request->path, request->forward);
}

static void
on_turned (gpointer owner, gpointer result, const GError *error)
{
  DecantSession *self = owner;

  if (result == NULL)
    return;
  decant_path_unref (self->current.solution);
  self->current.solution = result;
  self->current.solution_number += self->is_turning_forward ? 1 : -1;
  decant_session_show_solution (self);
  emit (self, SOLUTIONS_CHANGED);
}

void
decant_session_turn_solution (DecantSession *self, gboolean forward)
{
  static const DecantWorkKind kind = { run_turning, on_turned, free_request,
                                       (GDestroyNotify) decant_path_unref };

  self->is_turning_forward = forward;
  if (self->current.solutions != NULL)
    decant_work_start (&self->turning, &kind, new_request (&self->current, forward), self);
}

const DecantCurrent *
decant_session_current (DecantSession *self)
{
  return &self->current;
}

DecantSession *
decant_session_new (void)
{
  return g_object_new (DECANT_TYPE_SESSION, NULL);
}

static void
decant_session_dispose (GObject *object)
{
  forget_result (DECANT_SESSION (object));
  G_OBJECT_CLASS (decant_session_parent_class)->dispose (object);
}

static void
decant_session_class_init (DecantSessionClass *klass)
{
  static const char *const names[N_SIGNALS] = { "changed", "progress", "moment-changed", "selection-changed",
                                                "solutions-changed" };

  G_OBJECT_CLASS (klass)->dispose = decant_session_dispose;
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] =
        g_signal_new (names[i], DECANT_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
decant_session_init (DecantSession *self)
{
  forget_result (self);
}
