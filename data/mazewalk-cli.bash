# Completion for mazewalk-cli. Commands and options come from the program's own help.
# shellcheck shell=bash

_mazewalk_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices

  # Bash splits --option=value into three words.
  [[ $word == = ]] && word=
  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}

  case $before in
    --solver | --as)
      choices='right-hand left-hand backtrack tremaux dead-end dfs bfs bidirectional dijkstra greedy astar jps turning flood-fill' ;;
    --format) choices='entrance digits grid costs lines movingai png json code csv num maz blocks box underscores hex pyamaze walls shape lattice pixels' ;;
    --picture) choices='lattice pixels' ;;
    --output-format) choices='entrance digits grid costs lines movingai png json c csv num maz shape' ;;
    --shape) choices='square hexagon triangle round' ;;
    --ends) choices='opposite centre farthest' ;;
    --algorithm)
      choices='backtracker prim kruskal wilson eller division aldous-broder hunt-and-kill binary-tree sidewinder empty' ;;
    --heuristic) choices='manhattan octile euclidean zero' ;;
    --labels) choices='distance ghf cost order' ;;
    --kind) choices='frames picture cells compass turns' ;;
    --style) choices='spaced packed digits' ;;
    --rule) choices='4 8 octile' ;;
    --facing) choices='N NE E SE S SW W NW' ;;
    --base) choices='0 1' ;;
    --until) choices='goal exit' ;;
    *)
      if ((COMP_CWORD == 1)); then
        choices="--help --version $("${COMP_WORDS[0]}" --help | sed -n 's/^  \([a-z]*\)  .*/\1/p')"
      elif [[ $word == -* ]]; then
        choices=$("${COMP_WORDS[0]}" "${COMP_WORDS[1]}" --help 2>/dev/null |
          sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p')
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _mazewalk_cli mazewalk-cli
