import { shellPreset } from '@brace/tooling';

export default shellPreset({ apiLevel: 9 });
