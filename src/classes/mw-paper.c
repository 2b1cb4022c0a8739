#include "classes/mw-paper.h"

#include <glib/gi18n.h>

MwPaper
mw_paper_new (guint first, guint end)
{
  g_return_val_if_fail (first < end, (MwPaper){ 0 });

  MwPaper paper = { mw_findings_new (end - first) };

  mw_findings_fail (paper.findings, MW_VERDICT_NOT_RUN, 0, _ ("the marking was stopped before this run"));
  for (guint i = 0; i < end - first; i++)
    {
      g_array_index (paper.findings, MwFinding, i).maze = first + i;
      g_array_index (paper.findings, MwFinding, i).shortest = MW_NO_COUNT;
    }
  return paper;
}

/* Only what the feedback will show is kept: the first fault, and the first route that could be shorter. */
void
mw_paper_fill_in (MwPaper *paper, GArray *findings, const MwListing *listing)
{
  g_return_if_fail (paper != NULL && findings != NULL);

  gboolean has_detour = FALSE;

  mw_paper_clear (paper);
  *paper = (MwPaper){ findings, .is_done = TRUE };
  for (guint i = 0; i < paper->findings->len; i++)
    {
      MwFinding *finding = &g_array_index (paper->findings, MwFinding, i);

      if (finding->verdict != MW_VERDICT_VALID && listing != NULL && paper->excerpt == NULL)
        paper->excerpt = mw_listing_excerpt (listing, finding->fault.line);
      else if (mw_finding_is_longer (finding) && !has_detour)
        has_detour = TRUE;
      else
        g_clear_pointer (&finding->script, g_bytes_unref);
    }
}

void
mw_paper_clear (MwPaper *paper)
{
  g_return_if_fail (paper != NULL);

  g_clear_pointer (&paper->findings, g_array_unref);
  g_clear_pointer (&paper->excerpt, g_free);
}
