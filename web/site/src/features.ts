// Puts the workbench together. A feature is a function that adds its panel or commands, and follows the bench's signals.
import { addControlPanel } from './control-panel';
import { addCopyNotice } from './copy-notice';
import { loadModule } from './engine-module';
import { addExercise } from './exercise';
import { addFilesPanel } from './files-panel';
import { addInspection } from './inspection';
import { addFindings } from './lab';
import { addMarks } from './marks';
import { addPicture } from './picture';
import { addProjectMenu } from './project-menu';
import { addSaveStatus } from './save-status';
import { addSharing } from './sharing';
import { addTransport } from './transport';
import { Workbench } from './workbench';

/** Side tabs appear in this order. */
const features = [addPicture, addTransport, addMarks, addControlPanel, addInspection, addFilesPanel, addExercise, addFindings, addSaveStatus, addCopyNotice, addProjectMenu, addSharing];

export async function createWorkbench(): Promise<Workbench> {
  const bench = new Workbench(await loadModule());
  for (const add of features) add(bench);
  return bench;
}
