#include "core/mw-rule.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/mw-error.h"

static const struct
{
  const char *id;
  const char *title;
  const char *description;
} rules[] = {
  [MW_RULE_4] = { "4", N_ ("4 directions"), N_ ("no diagonal moves") },
  [MW_RULE_8] = { "8", N_ ("8 directions"), N_ ("any diagonal move") },
  [MW_RULE_OCTILE] = { "octile", N_ ("Octile"), N_ ("diagonals that cut no corner") },
};

const char *
mw_rule_get_id (MwRule rule)
{
  return rules[rule].id;
}

const char *
mw_rule_get_title (MwRule rule)
{
  return _ (rules[rule].title);
}

const char *
mw_rule_describe (MwRule rule)
{
  return _ (rules[rule].description);
}

gboolean
mw_rule_parse (MwRule *rule, const char *id, GError **error)
{
  g_return_val_if_fail (rule != NULL, FALSE);

  for (MwRule candidate = 0; candidate < MW_N_RULES; candidate++)
    if (g_ascii_strcasecmp (id, rules[candidate].id) == 0)
      {
        *rule = candidate;
        return TRUE;
      }
  return mw_fail (error, MW_ERROR_INVALID, _ ("there is no rule “%s”; the rules are 4, 8 and octile"), id);
}
