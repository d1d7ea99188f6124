/* Layouts and painters. */
#include <math.h>

#include "decant-camera.h"
#include "decant-diagram.h"
#include "decant-jugs.h"
#include "decant-map.h"
#include "decant-words.h"
#include "puzzles.h"

static gboolean
overlap (DecantBox a, DecantBox b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static gint
compare_lefts (gconstpointer a, gconstpointer b)
{
  return (((const DecantBox *) a)->x > ((const DecantBox *) b)->x)
         - (((const DecantBox *) a)->x < ((const DecantBox *) b)->x);
}

static void
add_boxes (GArray *boxes, const DecantScene *scene, guint32 row, DecantItem item)
{
  DecantBox card = decant_scene_card (scene, decant_scene_middle (scene, row, item));
  g_autofree char *label =
      item > 0 ? g_strdup (DECANT_MOVE (decant_tree_puzzle (decant_layout_tree (scene->layout)),
                                        decant_layout_move (scene->layout, item)))
               : g_strdup ("");
  g_autoptr (PangoLayout) text = decant_text_new (label, DECANT_LABEL_SIZE, TRUE);
  DecantBox label_box = decant_diagram_label_box (card, decant_text_size (text).x);

  g_array_append_val (boxes, card);
  g_array_append_val (boxes, label_box);
}

static void
assert_nothing_overlaps (const DecantLayout *layout)
{
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (DecantBox));
  const DecantBox *box = NULL;
  DecantScene scene;

  decant_scene_init (&scene, layout);
  for (DecantItem item = 0; item < decant_layout_count (layout); item++)
    add_boxes (boxes, &scene, decant_layout_row (layout, item), item);
  g_array_sort (boxes, compare_lefts);
  box = (const DecantBox *) boxes->data;
  for (guint i = 0; i < boxes->len; i++)
    for (guint j = i + 1; j < boxes->len && box[j].x < box[i].x + box[i].width; j++)
      g_assert_false (overlap (box[i], box[j]));
}

/* Each parent is over the middle of its children, and edges do not cross. */
static void
assert_tidy (const DecantLayout *layout)
{
  for (DecantItem first = 1, last = 1; first < decant_layout_count (layout); first = ++last)
    {
      DecantItem parent = decant_layout_parent (layout, first);
      guint32 row = decant_layout_row (layout, first);

      while (last + 1 < decant_layout_count (layout) && decant_layout_parent (layout, last + 1) == parent)
        last++;
      g_assert_cmpfloat_with_epsilon (
          decant_layout_x (layout, row - 1, parent),
          (decant_layout_x (layout, row, first) + decant_layout_x (layout, row, last)) / 2, 0.05);
      for (DecantItem item = MAX (first, decant_layout_row_start (layout, row) + 1); item <= last; item++)
        g_assert_cmpfloat (decant_layout_x (layout, row, item) - decant_layout_x (layout, row, item - 1), >=,
                           1);
    }
}

static void
assert_none_left_out (const DecantLayout *layout)
{
  const DecantTree *tree = decant_layout_tree (layout);

  guint32 accounted = 0;

  for (DecantItem item = 0; item < decant_layout_count (layout); item++)
    {
      DecantNode node = decant_layout_node (layout, item);
      DecantState state = decant_layout_state (layout, item);
      DecantState original = decant_tree_state (tree, decant_layout_original (layout, item));

      g_assert_true (decant_state_equal (&state, &original));
      if (node == DECANT_NO_NODE)
        continue;
      accounted++;
      g_assert_cmpuint (decant_layout_item (layout, node), ==, item);
      g_assert_true (item == 0
                     || decant_layout_node (layout, decant_layout_parent (layout, item))
                            == decant_tree_parent (tree, node));
    }
  g_assert_cmpuint (accounted, ==, decant_tree_count (tree));
}

static void
test_random_layouts (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (guint i = 0; i < 300; i++)
    {
      DecantPuzzle puzzle = random_puzzle (random, 3000);
      DecantOptions options = { i % 2 == 0 ? DECANT_BFS : &decant_algorithms[i % decant_n_algorithms],
                                .max_states = 300 };
      g_autoptr (DecantTree) tree = decant_search (&puzzle, &options, NULL);

      g_autoptr (DecantLayout) layout =
          decant_layout_new (tree, &(DecantView){ .duplicates = i % 3 == 0 && puzzle.n_jugs < 6 }, NULL);

      log_puzzle (&puzzle, &options);
      assert_nothing_overlaps (layout);
      assert_tidy (layout);
      assert_none_left_out (layout);
    }
}

static void
test_crowded_layout (void)
{
  g_autoptr (DecantTree) tree = solve ("1,3,9,27", NULL, NULL, TAP);
  g_autoptr (DecantLayout) layout = decant_layout_new (tree, &(DecantView){ 0 }, NULL);

  g_assert_cmpuint (decant_layout_count (layout), ==, 2240);
  assert_nothing_overlaps (layout);
}

static DecantCamera
fitted_camera (const DecantScene *scene, int size)
{
  DecantCamera camera = { decant_scene_bounds (scene),
                          { 0, 0, size, size },
                          .card_scale = scene->card_scale };

  decant_camera_fit (&camera);
  return camera;
}

static void
assert_every_node_is_inked (const char *capacities, const char *moves)
{
  static const int size = 400;
  g_autoptr (DecantTree) tree = solve (capacities, NULL, NULL, moves);
  g_autoptr (DecantLayout) layout = decant_layout_new (tree, &(DecantView){ 0 }, NULL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, size, size);
  cairo_t *cr = cairo_create (surface);
  DecantViewport viewport;
  DecantCamera camera;
  DecantScene scene;

  decant_scene_init (&scene, layout);
  camera = fitted_camera (&scene, size);
  viewport = decant_camera_viewport (&camera);
  decant_diagram_paint (cr, &scene, &viewport, 1);
  cairo_surface_flush (surface);
  for (DecantItem item = 0; item < decant_layout_count (layout); item++)
    {
      DecantPoint point = decant_viewport_project (
          &viewport, decant_scene_middle (&scene, decant_layout_row (layout, item), item));
      const guint8 *pixel = cairo_image_surface_get_data (surface) + (gsize) point.y * size + (gsize) point.x;

      g_assert_cmpuint (pixel[0] | pixel[-1] | pixel[-size], >, 0);
    }
  g_assert_cmpuint (cairo_image_surface_get_data (surface)[0], ==, 0);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_silhouette (void)
{
  assert_every_node_is_inked ("31,23,17,11", TAP);
  assert_every_node_is_inked ("20000,10001,9999", NULL);
  assert_every_node_is_inked ("3000,2999,2,1", NULL);
}

static void
test_every_node_can_be_picked (void)
{
  g_autoptr (DecantTree) tree = solve ("31,23,17,11", NULL, NULL, TAP);
  g_autoptr (DecantLayout) layout = decant_layout_new (tree, &(DecantView){ 0 }, NULL);
  DecantCamera camera;
  DecantScene scene;

  decant_scene_init (&scene, layout);
  camera = fitted_camera (&scene, 500);
  camera.zoom = 1;
  for (DecantItem item = 0; item < decant_tree_count (tree); item++)
    {
      DecantPoint world = decant_scene_middle (&scene, decant_layout_row (layout, item), item);
      DecantViewport viewport;
      DecantPoint point;

      decant_camera_reveal (&camera, decant_scene_card (&scene, world));
      viewport = decant_camera_viewport (&camera);
      point = decant_viewport_project (&viewport, world);
      g_assert_true (decant_box_contains (camera.frame, point.x, point.y));
      g_assert_cmpuint (decant_scene_pick (&scene, &viewport, point.x, point.y), ==, item);
    }
}

/* A label hangs beside its node, over others. */
static void
test_labels_can_be_picked (void)
{
  g_autoptr (DecantTree) tree = solve ("200,67,59,47,37", NULL, "100,50,50,0,0", NULL);
  g_autoptr (DecantPath) path = decant_path_new_solution (tree);
  g_autoptr (DecantLayout) layout = decant_layout_new (tree, &(DecantView){ 0 }, NULL);
  DecantViewport viewport;
  DecantCamera camera;
  DecantScene scene;

  decant_scene_init (&scene, layout);
  scene.solution = path;
  camera = fitted_camera (&scene, 700);
  viewport = decant_camera_viewport (&camera);
  for (guint32 depth = 0; depth <= path->n_moves; depth++)
    {
      DecantPoint point =
          decant_viewport_project (&viewport, decant_scene_middle (&scene, depth, path->nodes[depth]));

      g_assert_cmpuint (decant_diagram_pick (&scene, &viewport, point.x + 40, point.y), ==,
                        path->nodes[depth]);
    }
}

static void
test_jugs_are_to_scale (void)
{
  static const int size = 400;
  DecantPuzzle puzzle = make_puzzle ("24,13,11,5", "24,13,11,5", NULL, NULL);
  DecantJugs jugs = { &puzzle, puzzle.start, puzzle.start, 1, DECANT_MAX_JUGS, 14 };
  DecantPalette palette = { .liquid = { 0, 0, 1 } };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size, size);
  cairo_t *cr = cairo_create (surface);
  double heights[4] = { 0 };

  decant_jugs_paint (cr, &jugs, &palette, size, size);
  cairo_surface_flush (surface);
  for (guint jug = 0; jug < puzzle.n_jugs; jug++)
    {
      DecantBox cell = decant_jugs_cell (&jugs, jug, size, size);
      const guint32 *column =
          (const guint32 *) cairo_image_surface_get_data (surface) + (gsize) (cell.x + cell.width / 2);

      for (gsize y = 0; y < size; y++)
        heights[jug] += (column[y * size] & 0xFFFFFF) == 0xFF;
      g_assert_cmpfloat_with_epsilon (heights[jug] / heights[0], puzzle.capacities.level[jug] / 24.0, 0.01);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
assert_map_has_every_state (const char *capacities, const char *start, const char *moves)
{
  g_autoptr (DecantTree) tree = solve (capacities, start, NULL, moves);
  g_autoptr (DecantMap) map = decant_map_new (tree, NULL);
  g_autoptr (GHashTable) nodes = g_hash_table_new (NULL, NULL);
  DecantState state;

  for (int x = 0; x < 600; x += 6)
    for (int y = 0; y < 600; y += 6)
      if (decant_map_pick (map, 600, 600, (DecantPoint){ x, y }, &state))
        g_hash_table_add (nodes, GUINT_TO_POINTER (decant_tree_find (tree, &state)));
  g_assert_cmpuint (g_hash_table_size (nodes), ==, decant_tree_count (tree));
}

static void
test_map (void)
{
  DecantPuzzle four_jugs = make_puzzle ("8,5,3,2", NULL, NULL, NULL);

  assert_map_has_every_state ("8,5,3", NULL, NULL);
  assert_map_has_every_state ("7,9,8", "3,5,4", NULL);
  assert_map_has_every_state ("3,5", NULL, TAP);
  assert_map_has_every_state ("0,0,0", NULL, NULL);
  assert_contains (decant_map_obstacle (&four_jugs), "more than two dimensions");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layout/random", test_random_layouts);
  g_test_add_func ("/layout/crowded", test_crowded_layout);
  g_test_add_func ("/diagram/silhouette", test_silhouette);
  g_test_add_func ("/diagram/pick", test_every_node_can_be_picked);
  g_test_add_func ("/diagram/pick-label", test_labels_can_be_picked);
  g_test_add_func ("/jugs/to-scale", test_jugs_are_to_scale);
  g_test_add_func ("/map/states", test_map);
  return g_test_run ();
}
