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

double
mw_cost_to_double (MwCost cost)
{
  MwCost whole = cost / MW_COST_STRAIGHT;

  return (double) whole + (double) (cost % MW_COST_STRAIGHT) / (double) MW_COST_STRAIGHT;
}

char *
mw_cost_to_string (MwCost cost)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (text, sizeof text, cost % MW_COST_STRAIGHT == 0 ? "%.0f" : "%.4f",
                                    mw_cost_to_double (cost)));
}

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
  for (MwRule candidate = 0; candidate < MW_N_RULES; candidate++)
    if (g_ascii_strcasecmp (id, rules[candidate].id) == 0)
      {
        *rule = candidate;
        return TRUE;
      }
  return mw_fail (error, MW_ERROR_INVALID, _ ("there is no rule “%s”; the rules are 4, 8 and octile"), id);
}
