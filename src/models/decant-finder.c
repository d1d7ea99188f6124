#include "decant-finder.h"

#include <glib/gi18n.h>

#include "decant-goal-kinds.h"
#include "decant-levels.h"
#include "decant-list.h"
#include "decant-matches.h"
#include "decant-parse.h"
#include "decant-print.h"
#include "decant-work.h"

struct _DecantFinder
{
  GObject parent_instance;
  DecantSession *session;
  const DecantCurrent *current;
  DecantFinding finding;
  DecantGoal pattern;
  DecantMatches *matches;
  DecantWork *scan;
  gint64 awaited; /* the match to select after the scan; -1 is the last */
};

G_DEFINE_FINAL_TYPE (DecantFinder, decant_finder, G_TYPE_OBJECT)

enum
{
  CHANGED,
  FOUND,
  FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gboolean
is_whole_state (const DecantFinder *self)
{
  return self->pattern.needed == self->pattern.n_jugs;
}

static void
update (DecantFinder *self)
{
  DecantFinding *finding = &self->finding;
  DecantNode selected = self->current->selected;

  finding->is_counted = self->matches != NULL && !is_whole_state (self);
  finding->count = self->matches != NULL ? decant_matches_before (self->matches, self->current->found) : 0;
  finding->position = 0;
  if (finding->count > 0 && selected < self->current->found)
    {
      DecantState state = decant_tree_state (self->current->tree, selected);

      if (decant_goal_is_met (&self->pattern, &state))
        finding->position = decant_matches_before (self->matches, selected) + 1;
    }
  finding->has_failed &= finding->count == 0;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
fail (DecantFinder *self, const char *message)
{
  self->finding.has_failed = TRUE;
  update (self);
  g_signal_emit (self, signals[FAILED], 0, message);
}

static char *
explain_no_match (DecantFinder *self)
{
  g_autofree char *plain = decant_parse_normalize (self->finding.text);
  g_autofree char *shown = decant_abridge (plain);

  if (decant_matches_nth (self->matches, 0) != DECANT_NO_NODE)
    return g_strdup_printf (_ ("The search reaches %s only later on the timeline"), shown);
  return g_strdup_printf (is_whole_state (self) ? _ ("The search did not reach the state %s")
                                                : _ ("No state that the search reached matches %s"),
                          shown);
}

/* @index wraps round at both ends. */
static void
select_match (DecantFinder *self, gint64 index)
{
  gint64 count = decant_matches_before (self->matches, self->current->found);

  if (count == 0)
    {
      g_autofree char *message = explain_no_match (self);

      fail (self, message);
      return;
    }
  decant_session_select (self->session, decant_matches_nth (self->matches, (index % count + count) % count));
  if (is_whole_state (self))
    g_signal_emit (self, signals[FOUND], 0);
}

static gpointer
run_scan (gpointer input, DecantJob *job, GError **error)
{
  const DecantRequest *request = input;
  const DecantGoal *pattern = request->value;

  return decant_matches_new (request->tree, pattern->wanted, job);
}

static void
on_scanned (gpointer owner, gpointer result, const GError *error)
{
  DecantFinder *self = owner;

  self->matches = result;
  self->finding.is_slow = FALSE;
  select_match (self, self->awaited);
}

static void
on_progress (gpointer owner, DecantJob *job)
{
  DECANT_FINDER (owner)->finding.is_slow = TRUE;
  update (owner);
}

static void
go_to_number (DecantFinder *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  guint64 number = 0;

  if (!decant_parse_number (text, 1, decant_tree_count (self->current->tree), &number, &error))
    {
      decant_blame (&error, _ ("Node"));
      fail (self, error->message);
      return;
    }
  decant_session_select (self->session, number - 1);
  g_signal_emit (self, signals[FOUND], 0);
}

static void
begin (DecantFinder *self, const char *plain)
{
  static const DecantWorkKind kind = { run_scan, on_scanned, decant_request_free,
                                       (GDestroyNotify) decant_matches_free, on_progress };
  const DecantPuzzle *puzzle = &self->current->puzzle;
  gboolean has_sign = plain[0] == '#';
  g_auto (GStrv) items = decant_parse_list (plain + has_sign, NULL);
  g_autoptr (GError) error = NULL;
  DecantState pattern;

  if (items != NULL && g_strv_length (items) == 1 && !decant_is_wildcard (items[0]))
    go_to_number (self, items[0]);
  else if (has_sign)
    go_to_number (self, plain + 1);
  else if (!decant_puzzle_parse_pattern (puzzle, plain, &pattern, &error))
    fail (self, error->message);
  else
    {
      self->pattern = decant_goal_of_state (puzzle->n_jugs, &pattern);
      decant_work_start (&self->scan, &kind, DECANT_REQUEST (self->current->tree, self->pattern), self);
    }
}

void
decant_finder_step (DecantFinder *self, gboolean forward)
{
  g_autofree char *plain = decant_parse_normalize (self->finding.text);
  DecantNode selected = self->current->selected;

  if (self->current->tree == NULL || plain[0] == '\0')
    return;
  if (self->scan != NULL)
    self->awaited += forward ? 1 : -1;
  else if (self->matches != NULL && selected != DECANT_NO_NODE)
    select_match (self, forward ? decant_matches_before (self->matches, selected + 1)
                                : (gint64) decant_matches_before (self->matches, selected) - 1);
  else if (self->matches != NULL)
    select_match (self, forward ? 0 : -1);
  else
    {
      self->awaited = forward ? 0 : -1;
      begin (self, plain);
    }
}

static void
forget (DecantFinder *self)
{
  decant_work_abandon (&self->scan);
  g_clear_pointer (&self->matches, decant_matches_free);
  g_free (self->finding.text);
  self->finding = (DecantFinding){ 0 };
}

static void
start_afresh (DecantFinder *self, const char *text)
{
  forget (self);
  self->finding.text = g_strdup (text);
  update (self);
}

void
decant_finder_set_text (DecantFinder *self, const char *text)
{
  if (!g_str_equal (text, self->finding.text))
    start_afresh (self, text);
}

static void
on_tree_changed (DecantFinder *self)
{
  start_afresh (self, "");
}

static void
on_moved (DecantFinder *self)
{
  if (self->matches != NULL)
    update (self);
}

const DecantFinding *
decant_finder_finding (DecantFinder *self)
{
  return &self->finding;
}

DecantFinder *
decant_finder_for (DecantSession *session)
{
  DecantFinder *self = g_object_get_data (G_OBJECT (session), "decant-finder");

  if (self != NULL)
    return self;
  self = g_object_new (DECANT_TYPE_FINDER, NULL);
  self->session = session;
  self->current = decant_session_current (session);
  g_object_set_data_full (G_OBJECT (session), "decant-finder", self, g_object_unref);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (on_tree_changed), self);
  g_signal_connect_swapped (session, "moment-changed", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (session, "selection-changed", G_CALLBACK (on_moved), self);
  return self;
}

static void
decant_finder_finalize (GObject *object)
{
  forget (DECANT_FINDER (object));
  G_OBJECT_CLASS (decant_finder_parent_class)->finalize (object);
}

static void
decant_finder_class_init (DecantFinderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = decant_finder_finalize;
  signals[CHANGED] =
      g_signal_new ("changed", DECANT_TYPE_FINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[FOUND] =
      g_signal_new ("found", DECANT_TYPE_FINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[FAILED] = g_signal_new ("failed", DECANT_TYPE_FINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
decant_finder_init (DecantFinder *self)
{
  self->finding.text = g_strdup ("");
}
