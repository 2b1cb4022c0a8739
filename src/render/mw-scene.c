#include "render/mw-scene.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"
#include "search/mw-numbers.h"

static const char *const label_ids[] = { "none", "distance", "ghf", "cost", "order" };

const char *
mw_labels_get_id (MwLabels labels)
{
  g_return_val_if_fail (labels < MW_N_LABELS, NULL);

  return label_ids[labels];
}

gboolean
mw_labels_parse (MwLabels *labels, const char *id, GError **error)
{
  g_return_val_if_fail (id != NULL, FALSE);

  for (MwLabels kind = 0; kind < MW_N_LABELS; kind++)
    if (g_ascii_strcasecmp (id, label_ids[kind]) == 0)
      {
        *labels = kind;
        return TRUE;
      }
  return mw_fail (error, MW_ERROR_INVALID,
                  _ ("there are no labels “%s”; the kinds are distance, ghf, cost and order"), id);
}

static int
find_index (double distance, double scale, int inset)
{
  int index = (int) CLAMP (floor (distance / scale), -1, MW_MAX_SIDE);

  if (inset == 0 || index < 0)
    return index;
  return index - (distance < mw_edge_locate (index, scale, inset))
         + (distance >= mw_edge_locate (index + 1, scale, inset));
}

MwSpot
mw_scene_find_spot (const MwScene *scene, const MwPlacement *placement, double x, double y)
{
  g_return_val_if_fail (placement != NULL, (MwSpot){ 0 });

  if (scene->maze->shape != NULL)
    return mw_maze_locate (scene->maze, mw_placement_to_point (placement, x, y));

  /* A thin wall is easier to hit than it looks. */
  int inset = mw_scene_get_inset (scene, placement->scale) / 3;

  return (MwSpot){ { find_index (y - placement->y, placement->scale, inset),
                     find_index (x - placement->x, placement->scale, inset) },
                   MW_N_DIRECTIONS };
}

MwScene
mw_scene_adapt (const MwScene *scene, double scale)
{
  g_return_val_if_fail (scale > 0, *scene);

  MwScene adapted = *scene;
  double size = mw_scene_get_icon_size (scene, scale);
  gboolean solves = scene->run != NULL && !(scene->run->options.algorithm->traits & MW_TRAIT_CARVES);
  gboolean has_numbers = scene->look.labels == MW_LABELS_COST ? solves || scene->run == NULL
                                                              : solves && mw_numbers_suit (scene->maze);

  if (size < MW_LEAST_LABEL || !has_numbers)
    adapted.look.labels = MW_LABELS_NONE;
  if (size < MW_LEAST_ARROW || !solves)
    adapted.look.arrows = FALSE;
  adapted.has_texts = solves && scene->run->has_texts && !scene->shows_only_path
                      && adapted.look.labels == MW_LABELS_NONE && size >= MW_LEAST_TEXT;
  /* A walker that glided would pass over the numbers. */
  if (adapted.look.labels != MW_LABELS_NONE)
    adapted.lag = 0;
  return adapted;
}
