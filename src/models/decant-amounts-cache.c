#include "decant-amounts-cache.h"

#include "decant-amounts-words.h"
#include "decant-narration.h"
#include "decant-phrases.h"
#include "decant-spec.h"
#include "decant-work.h"

struct _DecantAmountsCache
{
  GObject parent_instance;
  const DecantCurrent *current;
  DecantSpec *subject; /* the puzzle analysed, without its goal */
  guint jug;
  DecantAmountsAnalysis *analysis;
  char *progress;
  DecantWork *work;
  gint64 began;
};

G_DEFINE_FINAL_TYPE (DecantAmountsCache, decant_amounts_cache, G_TYPE_OBJECT)

typedef struct
{
  guint jug;
  gboolean is_explored;
} Settings;

static void
free_analysis (gpointer data)
{
  DecantAmountsAnalysis *analysis = data;

  g_clear_pointer (&analysis->explored, decant_tree_unref);
  decant_amounts_free (analysis->amounts);
  g_free (analysis->summary);
  g_free (analysis);
}

static gpointer
run_analysis (gpointer input, DecantJob *job, GError **error)
{
  const DecantRequest *request = input;
  const Settings *settings = request->value;
  DecantAmountsAnalysis *analysis = g_new0 (DecantAmountsAnalysis, 1);
  DecantTree *explored =
      settings->is_explored ? decant_tree_ref (request->tree) : decant_explore (request->tree, 0, job);
  DecantAmounts *amounts = decant_amounts_new (explored, settings->jug);
  GString *summary = g_string_new (NULL);

  decant_words_append (summary, decant_narrate_amounts (decant_tree_puzzle (explored), amounts));
  if (amounts->cut == DECANT_CUT_NONE)
    decant_words_append (summary, decant_narrate_reach (decant_tree_count (explored), DECANT_CUT_NONE));
  *analysis = (DecantAmountsAnalysis){ explored, settings->jug, amounts, g_string_free (summary, FALSE) };

  decant_chart_init (&analysis->by_amount, 0, amounts->highest);
  decant_chart_use_decimals (&analysis->by_amount, decant_tree_puzzle (explored)->places,
                             decant_puzzle_divisor (decant_tree_puzzle (explored)));
  for (const DecantAmount *entry = amounts->amounts; entry < amounts->amounts + amounts->count; entry++)
    decant_chart_add (&analysis->by_amount, entry->amount, entry->moves,
                      entry->moves == amounts->hardest.moves);
  decant_chart_init (&analysis->by_depth, 0, decant_tree_result (explored)->depth);
  for (guint32 depth = 0; depth <= decant_tree_result (explored)->depth; depth++)
    decant_chart_add (&analysis->by_depth, depth, decant_tree_depth_size (explored, depth), FALSE);
  return analysis;
}

static void
set_analysis (gpointer owner, gpointer analysis, const GError *error)
{
  DecantAmountsCache *self = owner;

  decant_work_abandon (&self->work);
  g_clear_pointer (&self->progress, g_free);
  g_clear_pointer (&self->analysis, free_analysis);
  self->analysis = analysis;
  g_signal_emit_by_name (self, "changed");
}

static void
on_progress (gpointer owner, DecantJob *job)
{
  DecantAmountsCache *self = owner;

  g_free (self->progress);
  self->progress = decant_narrate_progress (job, g_get_monotonic_time () - self->began);
  g_signal_emit_by_name (self, "changed");
}

static DecantSpec *
find_subject (const DecantCurrent *current)
{
  DecantOptions limits = { .max_states = current->options.max_states,
                           .max_memory = current->options.max_memory };
  DecantSpec *subject = current->status != DECANT_STATUS_INVALID
                            ? decant_spec_new_for (&current->puzzle, &limits)
                            : decant_spec_new ();

  decant_spec_set (subject, DECANT_KEY_GOAL, NULL);
  return subject;
}

void
decant_amounts_cache_update (DecantAmountsCache *self, guint jug, gboolean is_wanted)
{
  static const DecantWorkKind kind = { run_analysis, set_analysis, decant_request_free, free_analysis,
                                       on_progress };
  g_autoptr (DecantSpec) before = self->subject;
  g_autoptr (DecantTree) explored = NULL;
  DecantTree *tree = self->current->tree;
  gboolean holds = FALSE;

  self->subject = find_subject (self->current);
  holds = self->analysis != NULL && decant_spec_equal (before, self->subject)
          && self->analysis->amounts->cut != DECANT_CUT_STOPPED;

  /* A new search has a budget of its own, which this tree would be outside of. */
  if (holds && tree == NULL)
    g_clear_pointer (&self->analysis->explored, decant_tree_unref);
  if (jug == self->jug && (holds || (self->work != NULL && tree != NULL)))
    return;

  explored = holds ? g_steal_pointer (&self->analysis->explored) : NULL;
  set_analysis (self, NULL, NULL);
  self->jug = jug;
  self->began = g_get_monotonic_time ();
  if (is_wanted && tree != NULL)
    {
      Settings settings = { jug, explored != NULL };

      decant_work_start (&self->work, &kind, DECANT_REQUEST (explored != NULL ? explored : tree, settings),
                         self);
    }
}

void
decant_amounts_cache_stop (DecantAmountsCache *self)
{
  decant_work_stop (self->work);
}

const DecantAmountsAnalysis *
decant_amounts_cache_analysis (DecantAmountsCache *self)
{
  return self->analysis;
}

const char *
decant_amounts_cache_progress (DecantAmountsCache *self)
{
  return self->progress;
}

DecantAmountsCache *
decant_amounts_cache_new (DecantSession *session)
{
  DecantAmountsCache *self = g_object_new (DECANT_TYPE_AMOUNTS_CACHE, NULL);

  self->current = decant_session_current (session);
  return self;
}

static void
decant_amounts_cache_finalize (GObject *object)
{
  DecantAmountsCache *self = DECANT_AMOUNTS_CACHE (object);

  decant_work_abandon (&self->work);
  g_clear_pointer (&self->analysis, free_analysis);
  g_clear_pointer (&self->subject, decant_spec_free);
  g_free (self->progress);
  G_OBJECT_CLASS (decant_amounts_cache_parent_class)->finalize (object);
}

static void
decant_amounts_cache_class_init (DecantAmountsCacheClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = decant_amounts_cache_finalize;
  g_signal_new ("changed", DECANT_TYPE_AMOUNTS_CACHE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
decant_amounts_cache_init (DecantAmountsCache *self)
{
}
