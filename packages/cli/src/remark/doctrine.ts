export { doctrine as default } from '@tackroom/linters/remark/presets';
