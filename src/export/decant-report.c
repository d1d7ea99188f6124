#include "decant-report.h"

#include <glib/gi18n.h>

#include "decant-list.h"
#include "decant-narration.h"
#include "decant-parse.h"
#include "decant-print.h"

const char *const decant_outcome_ids[] = { "solved", "unsolvable", "explored", "limit", NULL };
const char *const decant_cut_ids[] = { NULL,      "states", "memory", "repeats", "time",
                                       "stopped", "states", "depth",  "level" };
const char *const decant_show_ids[] = { "summary", "steps", "order", "trace", "analysis", "table", NULL };

char *
decant_report_describe_moment (const DecantReport *report)
{
  g_autofree char *event = report->is_replay ? decant_narrate_moment (report->tree, report->moment) : NULL;

  return event != NULL ? g_strdup_printf (_ ("Part of the way through the search: %s"), event) : NULL;
}

gboolean
decant_show_parse (const char *text, DecantShow *show, GError **error)
{
  g_auto (GStrv) items = decant_parse_list (text != NULL && text[0] != '\0' ? text : "steps,order", error);
  guint index = 0;

  *show = DECANT_SHOW_SUMMARY;
  for (guint i = 0; items != NULL && items[i] != NULL; i++)
    {
      if (!decant_parse_word (items[i], decant_show_ids, &index, error))
        return FALSE;
      *show |= 1U << index;
    }
  return items != NULL;
}
