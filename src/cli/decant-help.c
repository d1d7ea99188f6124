#include "decant-help.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static const char *const headings[DECANT_N_TOPICS] = {
  [DECANT_TOPIC_PUZZLE] = N_ ("The puzzle:"),      [DECANT_TOPIC_OUTPUT] = N_ ("The output:"),
  [DECANT_TOPIC_SEARCH] = N_ ("The search:"),      [DECANT_TOPIC_PICTURES] = N_ ("Pictures:"),
  [DECANT_TOPIC_CHECKING] = N_ ("Checking work:"), [DECANT_TOPIC_NEW_PUZZLES] = N_ ("New puzzles:"),
  [DECANT_TOPIC_PROGRAM] = N_ ("This program:"),
};

static gboolean
print_help (const char *name, const char *value, gpointer context, GError **error)
{
  g_autofree char *help = g_option_context_get_help (context, FALSE, NULL);

  g_print ("%s", help);
  exit (EXIT_SUCCESS);
}

GOptionContext *
decant_help_new_context (GOptionGroup *groups[DECANT_N_TOPICS])
{
  GOptionContext *context = g_option_context_new (NULL);

  g_option_context_set_help_enabled (context, FALSE);
  for (guint topic = 0; topic < DECANT_N_TOPICS; topic++)
    {
      groups[topic] = g_option_group_new (headings[topic], _ (headings[topic]), "", context, NULL);
      g_option_context_add_group (context, groups[topic]);
    }
  decant_help_add (groups[DECANT_TOPIC_PROGRAM],
                   (GOptionEntry){ "help", 'h', G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, print_help,
                                   _ ("Print this help") });
  decant_help_add (groups[DECANT_TOPIC_PROGRAM],
                   (GOptionEntry){ "help-all", '?', G_OPTION_FLAG_NO_ARG | G_OPTION_FLAG_HIDDEN,
                                   G_OPTION_ARG_CALLBACK, print_help });
  return context;
}

void
decant_help_add (GOptionGroup *group, GOptionEntry entry)
{
  /* Or GOption would also take the name with the group's before it. */
  entry.flags |= G_OPTION_FLAG_NOALIAS;
  g_option_group_add_entries (group, (GOptionEntry[2]){ entry });
}
