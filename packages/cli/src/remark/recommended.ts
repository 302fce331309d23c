export { recommended as default } from '@tackroom/linters/remark/presets';
