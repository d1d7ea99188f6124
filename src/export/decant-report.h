/* What to write about one puzzle. */
#pragma once

#include "decant-deck.h"
#include "decant-layout.h"
#include "decant-subject.h"

typedef enum
{
  DECANT_SHOW_SUMMARY = 1 << 0,
  DECANT_SHOW_STEPS = 1 << 1,
  DECANT_SHOW_ORDER = 1 << 2,
  DECANT_SHOW_TRACE = 1 << 3,
  DECANT_SHOW_ANALYSIS = 1 << 4,
  DECANT_SHOW_TABLE = 1 << 5,
} DecantShow;

#define DECANT_USUAL_WIDTH 1280
#define DECANT_USUAL_HEIGHT 720

/* Owns nothing. */
typedef struct
{
  DecantTree *tree;
  const char *title; /* may be NULL */
  DecantPath *path;  /* the solution to show; NULL for the tree's own */

  /* For text, JSON and CSV. */
  DecantShow show;
  guint32 n_solutions;
  gboolean has_all_solutions; /* in place of the shortest; then no number means the usual one */
  guint jug;                  /* whose amounts to analyse, from 1; 0 for any */

  /* For pictures. */
  DecantView view; /* its rows limit a graph too */
  gboolean is_map;
  gboolean is_graph;
  gboolean is_blank;
  gboolean hides_moves;
  DecantDirection direction;
  DecantSlides slides; /* of the whole search, to the view's rows; they need a size */

  /* A tree is drawn as a pane of this size would show it; with no size, it is drawn whole. */
  guint32 width, height;
  gboolean has_caption;      /* which a picture of a pane otherwise lacks */
  gboolean has_exact_pixels; /* a PNG is not sharpened to twice the size */
  guint32 selected;          /* from 1; 0 for none */
  gboolean is_focused;
  DecantNode trail;
  DecantTurns turns;

  /* What the window shows, where that is not the finished search and its solution. */
  DecantPath *way; /* to a selected node, in place of the solution's steps */
  gboolean is_replay;
  DecantMoment moment;

  /* About the whole output, where it has several puzzles. */
  gboolean has_lists; /* some puzzle shows more than the summary */
  DecantShow shown_by_any;
  gboolean has_costs;      /* some puzzle has */
  gboolean has_wide_title; /* some title is not ASCII */
} DecantReport;

static inline DecantMoment
decant_report_moment (const DecantReport *report)
{
  return report->is_replay ? report->moment : decant_replay_end (report->tree);
}

static inline gboolean
decant_report_lists_solutions (const DecantReport *report)
{
  return report->n_solutions > 0 || report->has_all_solutions;
}

/* One sentence on the moment of a replay; otherwise NULL. */
char *decant_report_describe_moment (const DecantReport *report);

/* The fixed words for outcomes, cuts and lists. The last is NULL-terminated. */
extern const char *const decant_cut_ids[];
extern const char *const decant_outcome_ids[];
extern const char *const decant_show_ids[];

/* Reads a list such as "steps,order". NULL and blank text mean that one. */
gboolean decant_show_parse (const char *text, DecantShow *show, GError **error);
