/** The owner used the first link, and so is the administrator. */
const ADMINISTRATORS = ["owner"];

export const ADMIN_PAGES = { "/admin": ADMINISTRATORS };

const UNKNOWN = { platformId: "unknown", deploymentId: "unknown" };

export const ADMIN_OPERATIONS = {
  registerPlatform: [ADMINISTRATORS, () => ({}), 400],
  editPlatform: [ADMINISTRATORS, () => UNKNOWN, 400],
  removePlatform: [ADMINISTRATORS, () => UNKNOWN],
  approveDeployment: [ADMINISTRATORS, () => UNKNOWN, 409],
  dismissDeployment: [ADMINISTRATORS, () => UNKNOWN],
  invitePlatform: [ADMINISTRATORS, () => ({ site: "lms.example" })],
  rotateSigningKey: [ADMINISTRATORS],
  withdrawSigningKey: [ADMINISTRATORS, () => ({ kid: "unknown" }), 404],
};
