#include "decant-change.h"

static GStrv
list_items (const DecantSpec *spec, DecantKey key)
{
  return g_strsplit (spec->value[key] != NULL ? spec->value[key] : "", ",", -1);
}

static DecantChange
find_item (const DecantSpec *before, const DecantSpec *after, DecantKey key)
{
  g_auto (GStrv) had = list_items (before, key);
  g_auto (GStrv) has = list_items (after, key);
  guint item = 0;

  while (had[item] != NULL && g_strcmp0 (had[item], has[item]) == 0)
    item++;
  return (DecantChange){ TRUE, key, item,
                         had[item] != NULL && has[item] != NULL && g_str_has_prefix (has[item], had[item]) };
}

DecantChange
decant_change_between (const DecantSpec *before, const DecantSpec *after)
{
  g_autoptr (DecantSpec) first = decant_spec_spell_out (before);
  g_autoptr (DecantSpec) second = decant_spec_spell_out (after);

  for (DecantKey key = 0; key < DECANT_N_SEARCH_KEYS; key++)
    if (g_strcmp0 (first->value[key], second->value[key]) != 0)
      return key == DECANT_KEY_NAMES || key == DECANT_KEY_FORBID || key == DECANT_KEY_COSTS
                 ? (DecantChange){ TRUE, key, 0, TRUE }
                 : find_item (first, second, key);
  return (DecantChange){ 0 };
}

gboolean
decant_change_continues (DecantChange change, DecantChange earlier)
{
  return change.is_typing && earlier.exists && change.key == earlier.key && change.item == earlier.item;
}
