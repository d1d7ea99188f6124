/* The web page: one file that replays a search and pours its solution. This writes its text and controls. */
#include <glib/gi18n.h>

#include "decant-error.h"
#include "decant-escape.h"
#include "decant-format.h"
#include "decant-page-data.h"
#include "decant-page-limit.h"
#include "decant-page-resources.h"
#include "decant-words.h"

/* Each %s of @markup is filled with the next of @texts, which end in NULL. */
static void
write_markup (DecantWriter *writer, const char *markup, const char *const *texts)
{
  for (const char *slot = NULL; *texts != NULL && (slot = strstr (markup, "%s")) != NULL; markup = slot + 2)
    {
      g_autofree char *text = decant_escape_markup (*texts++);

      decant_writer_write (writer, markup, slot - markup);
      decant_writer_put (writer, text);
    }
  decant_writer_put (writer, markup);
}

#define WRITE_MARKUP(writer, markup, ...)                                                                    \
  write_markup (writer, markup, (const char *const[]){ __VA_ARGS__, NULL })

static void
write_resource (DecantWriter *writer, const char *name)
{
  g_autofree char *path = g_strconcat ("/io/github/decant/Decant/page/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (decant_page_get_resource (), path, 0, NULL);

  decant_writer_write (writer, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
write_head (DecantWriter *writer, const char *title)
{
  /* Translators: the tag of your language, such as zh-CN. */
  const char *language = C_ ("language tag", "en");

  WRITE_MARKUP (writer,
                "<!DOCTYPE html>\n<html lang='%s'>\n<head>\n<meta charset='utf-8'>\n"
                "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
                "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; img-src data:; "
                "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
                "<link rel='icon' href='data:,'>\n<title>%s</title>\n<style>\n",
                language, title);
  write_resource (writer, "page.css");
  decant_writer_put (writer, "</style>\n</head>\n");
}

static void
write_header (DecantWriter *writer, const DecantTree *tree, const char *title, const char *algorithm)
{
  g_autofree char *puzzle = decant_words_puzzle (decant_tree_puzzle (tree));

  WRITE_MARKUP (writer,
                "<header>\n<h1>%s</h1>\n<nav>"
                "<button id='show-search' aria-pressed='true'>%s</button>"
                "<button id='show-solution' aria-pressed='false'>%s</button></nav>\n"
                "<p><b>%s</b> %s</p>\n</header>\n<noscript>%s</noscript>\n",
                title, C_ ("part of a web page", "Search"), _ ("Solution"),
                title != algorithm ? algorithm : "", puzzle,
                _ ("This page needs JavaScript. If this is a preview, open the file in a browser."));
}

static void
write_search (DecantWriter *writer)
{
  decant_writer_put (writer, "<section id='search'>\n");
  for (guint pane = 0; pane < DECANT_PAGE_N_PANES; pane++)
    WRITE_MARKUP (writer,
                  "<div class='card %s'><svg class='tree' role='img' aria-label='%s'></svg>"
                  "<svg class='queue' role='img'></svg></div>\n",
                  decant_page_pane_names[pane], _ ("The search tree so far"));
  decant_writer_put (writer, "</section>\n");
}

static void
write_solution (DecantWriter *writer, const DecantTree *tree, const DecantPath *solution, const char *verdict)
{
  const DecantPuzzle *puzzle = decant_tree_puzzle (tree);
  g_autofree char *reason = decant_words_reason (tree, NULL);
  g_autofree char *effort = decant_words_effort (tree);

  WRITE_MARKUP (
      writer,
      "<section id='solution' hidden>\n<div class='card jugs'><svg role='img' aria-label='%s'></svg>"
      "</div>\n<div class='card pours'><h2>%s</h2><p>%s %s</p>\n<ol>\n",
      _ ("Jugs"), verdict, reason, effort);
  for (guint32 move = 0; solution != NULL && move <= solution->n_moves; move++)
    {
      g_autofree char *pour = decant_words_path_step (solution, move);
      DecantState state = decant_path_state (solution, move);

      WRITE_MARKUP (writer, "<li><button><span>%s</span> <span>%s</span></button></li>\n", pour,
                    DECANT_STATE (puzzle, &state));
    }
  decant_writer_put (writer, "</ol></div>\n</section>\n");
}

static void
write_controls (DecantWriter *writer)
{
  static const struct
  {
    const char *id, *name, *keys, *icon;
  } buttons[] = {
    { "first", N_ ("First step"), "Home", "M6 5v14M18 5l-7 7 7 7" },
    { "previous-node", N_ ("Previous node"), "Shift+ArrowLeft", "M12 5l-7 7 7 7M19 5l-7 7 7 7" },
    { "previous", N_ ("Previous step"), "ArrowLeft", "M15 5l-7 7 7 7" },
    { "play", N_ ("Play the search"), "P", "M8 5v14l11-7z" },
    { "next", N_ ("Next step"), "ArrowRight", "M9 5l7 7-7 7" },
    { "next-node", N_ ("Next node"), "Shift+ArrowRight", "M5 5l7 7-7 7M12 5l7 7-7 7" },
    { "last", N_ ("Last step"), "End", "M18 5v14M6 5l7 7-7 7" },
  };

  decant_writer_put (writer, "<div class='controls'>\n<div class='buttons'>\n");
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    WRITE_MARKUP (writer,
                  "<button id='%s' aria-label='%s' title='%s' aria-keyshortcuts='%s'>"
                  "<svg viewBox='0 0 24 24' aria-hidden='true'><path d='%s'/></svg></button>\n",
                  buttons[i].id, _ (buttons[i].name), _ (buttons[i].name), buttons[i].keys, buttons[i].icon);
  WRITE_MARKUP (
      writer,
      "</div>\n<input id='slider' type='range' min='0' value='0' aria-label='%s' autocomplete='off'>"
      "<span id='count'></span>\n<span class='hint'>%s</span></div>\n",
      _ ("Step"), _ ("Keys: ← → by step, with Shift by node"));
}

static void
write_footer (DecantWriter *writer, const char *verdict, gboolean has_pours)
{
  WRITE_MARKUP (writer,
                "<footer>\n<div class='narration'><p aria-live='polite' aria-atomic='true'>"
                "<span id='sentence'></span> <strong id='verdict' hidden>%s</strong></p>\n"
                "<button id='conclude' hidden>%s</button></div>\n",
                verdict, has_pours ? _ ("Play the solution") : _ ("Details"));
  write_controls (writer);
  decant_writer_put (writer, "</footer>\n");
}

static gboolean
write_page (DecantWriter *writer, const DecantReport *report, GError **error)
{
  DecantTree *tree = report->tree;
  DecantNode goal = decant_tree_result (tree)->goal;
  const char *algorithm = _ (decant_tree_options (tree)->algorithm->name);
  const char *title = report->title != NULL && report->title[0] != '\0' ? report->title : algorithm;
  g_autofree char *verdict = decant_words_verdict (tree);
  g_autoptr (DecantPath) solution = goal != DECANT_NO_NODE ? decant_path_new_to (tree, goal) : NULL;

  if (goal != DECANT_NO_NODE && solution == NULL)
    return decant_refuse_for_memory (error, _ ("Listing the steps"));

  write_head (writer, title);
  decant_writer_put (writer, "<body>\n");
  write_header (writer, tree, title, algorithm);
  decant_writer_put (writer, "<main>\n");
  write_search (writer);
  write_solution (writer, tree, solution, verdict);
  decant_writer_put (writer, "</main>\n");
  write_footer (writer, verdict, solution != NULL && solution->n_moves > 0);
  decant_writer_put (writer, "<script id='data' type='application/json'>");
  decant_page_write_data (writer, report, solution);
  decant_writer_put (writer, "</script>\n<script>\n");
  write_resource (writer, "page.js");
  decant_writer_put (writer, "</script>\n</body>\n</html>\n");
  return TRUE;
}

static gboolean
write_html (DecantWriter *writer, const DecantReport *report, GError **error)
{
  g_autoptr (DecantTree) tree = decant_page_choose_search (report->tree, writer->job, error);
  DecantReport shown = *report;

  shown.tree = tree;
  return tree != NULL && write_page (writer, &shown, error);
}

const DecantFormat decant_format_html = { "html", { "html", "htm" },        N_ ("Web page (HTML)"),
                                          NULL,   DECANT_FORMAT_NEEDS_FONT, .write_replay = write_html };
