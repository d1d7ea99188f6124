# Completion for decant and decant-cli.

_decant() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=

  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $current == = ]] && current=
  case $previous in
    -a | --algorithm) words='bfs dfs iddfs ucs astar stack greedy' ;;
    --seen) words='all path none' ;;
    -g | --goal) words='4 _,4,_ 2x4 any:4,1 total:4 none' ;;
    --goal-test) words='generate expand' ;;
    -m | --moves) words='pour pour,fill,empty pour,fill pour,empty' ;;
    -f | --format) words='text json csv dot tikz svg png pdf html' ;;
    --show) words='summary steps order trace table analysis' ;;
    --size) words='1280x720 1920x1080' ;;
    --slides) words='nodes moves' ;;
    --direction) words='down right' ;;
    --check-as) words='solution order' ;;
    *) [[ $current == -* ]] && words=$("$1" --help 2>/dev/null | grep -oE '^ +(-., )?--[a-z-]+' | grep -oE -- '--[a-z-]+') ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _decant decant decant-cli
