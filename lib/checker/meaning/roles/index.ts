export { matchRoles, type Match } from "./match";
export { roleOf, typesOfRole, type Role, type RoleType } from "./role";
export { wordingFaults, type WordingFault } from "./wording";
